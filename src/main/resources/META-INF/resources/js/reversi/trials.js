// A trial is a line that is shown in place of the game. One that begins within another stands on top of it, and its field
// `from` holds all that is below, so going back loses nothing but the top one.

import { fieldsIn, fieldsOf, get, queryOf } from "../state.js";
import { gameLine, movesInCommon, shownLine, startAlike } from "./line.js";

/** @typedef {import("../state.js").Fields} Fields */
/** @typedef {import("./line.js").Line} Line */

const OF_A_LEVEL = ["trial", "trialBoard", "trialTurn", "trialMoves", "trialResult", "at", "from"];

/** @type {(fields: Fields) => Fields} */
const levelIn = (fields) => Object.fromEntries(OF_A_LEVEL.map((name) => [name, fields[name] ?? ""]));

/** @type {(before: Line, after: Line) => boolean} */
const losesNothing = (before, after) =>
  !before.moves || (startAlike(before, after) && after.moves.startsWith(before.moves));

/** @type {(line: Line) => Fields} */
export const asGame = (line) => ({ ...line, ...levelIn({}), written: "" });

/**
 * A side line that only grows stays one trial, and one suggested mend takes the place of another.
 * @type {(kind: "line" | "found" | "repair" | "better", line: Line) => Fields}
 */
export function asTrial(kind, line) {
  const replaces = kind === get("trial") && (kind === "repair" || (kind === "line" && losesNothing(shownLine(), line)));
  const from = replaces ? get("from") : queryOf(levelIn(fieldsOf()));
  return levelIn({ trial: kind, trialBoard: line.board, trialTurn: line.turn, trialMoves: line.moves, from });
}

/**
 * The fields that put a line on the board, which becomes a side line if the game would otherwise lose moves.
 * @param {Line} line
 */
export const fieldsToShow = (line) =>
  !get("trial") && losesNothing(gameLine(), line) ? asGame(line) : asTrial("line", line);

/**
 * The fields that go back from a trial to the line and the move where it began.
 * @returns {Fields}
 */
export function levelBelow(fields = fieldsOf()) {
  const [trial, game] = [shownLine(fields), gameLine()];
  // A link need not say where that was.
  const branches = !fields.from && ["line", "better"].includes(fields.trial ?? "") && startAlike(trial, game);
  return levelIn(branches ? { at: String(movesInCommon(trial, game)) } : fieldsIn(fields.from ?? ""));
}

/**
 * The fields that go back from all trials.
 * @returns {Fields}
 */
export const levelOfTheGame = (fields = fieldsOf()) => (fields.trial ? levelOfTheGame(levelBelow(fields)) : fields);
