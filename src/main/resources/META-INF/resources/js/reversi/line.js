// The line on the board: the game, or a trial beside it, which leaves the game as it is.

import { known } from "../api.js";
import { get, number } from "../state.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {{ board: string, turn: string, moves: string }} Line `board` is empty for the standard start, and `turn` where it is not known. */

export const NO_TRIAL = { trial: "", trialBoard: "", trialTurn: "", trialMoves: "", at: "" };

/** @returns {Line} */
export const gameLine = () => ({ board: get("board"), turn: get("turn"), moves: get("moves") });

/** @returns {Line} */
export const shownLine = () =>
  get("trial") ? { board: get("trialBoard"), turn: get("trialTurn"), moves: get("trialMoves") } : gameLine();

export const lengthOfLine = () => Math.floor(shownLine().moves.length / 2);

/** How many of the shown line's moves are on the board. */
export const movesMade = () => (get("at") ? number("at", 0, lengthOfLine()) : lengthOfLine());

/**
 * The shown line up to the position on the board.
 * @returns {Line}
 */
export const lineSoFar = () => ({ ...shownLine(), moves: shownLine().moves.slice(0, 2 * movesMade()) });

/** @param {Line} line */
export const requestOf = ({ board, turn, moves }) => ({
  moves,
  board: board || undefined,
  toMove: (board && turn) || undefined,
});

export const wholeLine = () => known("reversi/replay", { ...requestOf(shownLine()), includeSteps: true });

/** At the end of the line this is the same question as `wholeLine`, and is asked once. */
export const position = () => known("reversi/replay", { ...requestOf(lineSoFar()), includeSteps: true });

/** @type {(kind: string, line: Line) => import("../state.js").Fields} */
export const asTrial = (kind, { board, turn, moves }) => ({
  trial: kind,
  trialBoard: board,
  trialTurn: turn,
  trialMoves: moves,
  at: "",
});

/**
 * The fields that put a line on the board, which becomes a trial if the game would otherwise lose moves.
 * @param {Line} line
 */
export function fieldsToShow(line) {
  const game = gameLine();
  const goesOn = line.board === game.board && line.turn === game.turn && line.moves.startsWith(game.moves);
  if (!get("trial") && (goesOn || !game.moves)) return { ...line, at: "" };
  const shown = shownLine();
  return asTrial(get("trial") === "found" && line.board === shown.board ? "found" : "line", line);
}

/**
 * Whether the side to move was worked out from the board, and not stated.
 * @param {Schemas["ReplayAnswer"]} answer
 */
export const isFromTheBoard = ({ basis }) => basis === "disc-count" || basis === "only-mover";

/** @param {string} color */
export const nameOf = (color) => get(color) || (color === "black" ? "Black" : "White");

export const budget = () => (get("time") === "long" ? 10_000 : undefined);

/**
 * The fields that open a game from an audit: as far as it is legal, and if it is faulty with its repair.
 * @param {Schemas["Listing"] | Schemas["FaultyGame"]} entry
 */
export function fieldsOfEntry(entry) {
  const squares = entry.moves.replaceAll("pa", "");
  const legal = "code" in entry ? (entry.moveNumber ? 2 * entry.moveNumber - 2 : squares.indexOf("??")) : -1;
  return {
    board: entry.start?.board.join("") ?? "",
    turn: entry.start?.toMove ?? "",
    moves: legal < 0 ? squares : squares.slice(0, legal),
    black: entry.blackName ?? "",
    white: entry.whiteName ?? "",
    result: entry.recorded ?? "",
    ...("code" in entry ? { written: squares, show: "repair" } : {}),
  };
}
