// The game behind a damaged record: the server's suggestions, and the user's own clicks on the board.

import { ask, known, troubleAmong } from "../api.js";
import { absence, counted, folded, h, messageOf, p, quiet, warning } from "../dom.js";
import { arrival, giveUp, inTurn } from "../queue.js";
import { differs } from "../season/mends.js";
import { get, number, tell, update } from "../state.js";
import { keepButton, seasonGame } from "./bar.js";
import { bringIntoSight } from "./board.js";
import { changesBetween } from "./changes.js";
import { budget, followedBy, gameLine, readablePart, requestOf, shownLine, squaresOf, upTo } from "./line.js";
import { sceneOf } from "./scene.js";
import { asGame, asTrial } from "./trials.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("./scene.js").Scene} Scene */

const writtenMoves = () => get("written") || get("moves");

const slips = () => number("slips", 1, 4);

const repaired = () =>
  known("reversi/repair", {
    ...requestOf({ ...gameLine(), moves: writtenMoves() }),
    result: get("result") || undefined,
    finalBoard: get("final") || undefined,
    finished: get("unfinished") ? false : undefined,
    maxEdits: slips(),
    budgetMs: budget(),
  });

/** @type {import("./view.js").Panel} */
export function repair() {
  // A fault that is not in the squares, such as a move's colour or a wrong result, does not show on the board.
  const game = seasonGame();
  const written = sceneOf(gameLine());
  const unchanged = game?.code && !get("trial") && !differs(game, { moves: writtenMoves(), result: get("result") });
  const inTheFile = unchanged && !written.rest && warning(game.detail);
  if (!writtenMoves()) {
    const hint = game
      ? "This game has no moves. Correct its result below, or play its moves on the board."
      : "Paste a game or a score sheet with a mistake in it. Write ?? for a move that cannot be read.";
    return { content: [inTheFile, p(hint)] };
  }
  const reply = repaired();
  if (reply.failure?.problem) return { content: [refusalOf(reply.failure.problem)] };
  if (!reply.answer) return { content: [absence(reply, "Looking for what was played…")] };
  const mends = reply.answer.candidates;
  const shown = mends.find(({ moves }) => get("trial") && moves === get("trialMoves"));
  const choices = mends.map((mend, index) =>
    h(
      "button",
      { type: "button", "data-do": "showMend", "data-value": index, "aria-pressed": mend === shown },
      mend.detail,
      h("small", {}, `Black ${mend.score.black}, white ${mend.score.white}`),
    ),
  );
  const edits = shown?.edits ?? [];
  return {
    content: [
      inTheFile,
      p(
        findingOf(reply.answer, written, mends.length),
        " ",
        inTheFile && reply.answer.outcome === "intact" && keepButton(),
      ),
      h("ol", { class: "choices" }, ...choices.map((choice) => h("li", {}, choice))),
      reply.answer.outcome !== "intact" &&
        quiet(
          mends.length > 0 && "On the board, red is what is written and yellow what was played. ",
          "If you know the right move, step to the board before it and click its square.",
        ),
      folded(reply.command),
    ],
    marks: Object.fromEntries([
      ...edits.map((edit) => [edit.written, { mark: "written" }]),
      ...edits.map((edit) => [edit.played, { mark: "played" }]),
    ]),
  };
}

/** @param {Schemas["Problem"]} problem */
function refusalOf({ field, detail }) {
  if (field === "result")
    return warning("The result cannot be read. Write it as 37-27, 1-0 or +10, with black first, or as White resigned.");
  return warning(field === "finalBoard" && "The final board cannot be read. ", detail);
}

/** @type {(answer: Schemas["RepairAnswer"], written: Scene, count: number) => string} */
function findingOf({ outcome, unique, resultReversed }, { rest, end }, count) {
  if (outcome === "intact") return "The moves make a legal game, and fit any result that is given.";
  if (resultReversed) return "The result seems to be the other way round, unless the names are. Check the paper.";
  const stopsEarly = !rest && end?.toMove && !get("unfinished");
  const preface = stopsEarly
    ? "The moves are legal, but stop before the end. Play the missing ones, or say below that the game was broken off. "
    : "";
  if (outcome === "none") return `${preface}No game with up to ${counted(slips(), "slip")} in its moves fits.`;
  if (outcome === "unknown") return `${preface}The time ran out before a game was found. Let it think for longer.`;
  if (unique) return `${preface}One game fits. Check it against the paper.`;
  return `${preface}${count > 1 ? "Several mends fit. Check them" : "This fits, but is not certain. Check it and the result"} against the paper.`;
}

/**
 * Whether a click on this square says what was really played, rather than trying a side line.
 * @type {(scene: Scene, square: string, panel: string) => boolean}
 */
export function isAMend({ line, rest, made, length }, square, panel) {
  if (!["", "repair"].includes(get("trial"))) return false;
  return made === length ? Boolean(rest) : panel === "repair" && !line.moves.startsWith(square, 2 * made);
}

/**
 * What is written from some move on, with this square as that move, for each kind of slip. The likeliest is first.
 * @type {(written: string[], square: string) => string[]}
 */
function readingsOf(written, square) {
  const [first, second, third] = written;
  return [
    [square, ...written.slice(1)],
    first !== "??" && [square, ...written],
    square === second && [second, first, ...written.slice(2)],
    square === second && written.slice(1),
    square === third && [third, second, first, ...written.slice(3)],
  ].flatMap((squares) => (squares ? squares.join("") : []));
}

/**
 * Changes this one move, in the way that leaves the fewest later moves illegal. Any other slip stays for the user to see.
 * @type {(scene: Scene, square: string) => Promise<void>}
 */
export async function mendWith({ line, made }, square) {
  const written = shownLine().moves;
  const tries = readingsOf(squaresOf(written).slice(made), square).map((later) => {
    const mended = followedBy(upTo(line, made), later);
    return { mended, reply: ask("reversi/replay", requestOf(readablePart(mended))) };
  });
  const replies = tries.map(({ reply }) => reply);
  await Promise.all(replies.map(arrival));
  const trouble = troubleAmong(replies);
  if (trouble) {
    tell(`${messageOf(trouble)} Your click on ${square} was not taken.`, true);
    giveUp();
  }
  /** @param {(typeof tries)[number]} attempt */
  const illegal = ({ mended, reply }) =>
    reply.answer ? 0 : squaresOf(mended.moves).length + 1 - (reply.failure?.problem?.moveNumber ?? 1);
  const { mended } = tries.reduce((best, each) => (illegal(each) < illegal(best) ? each : best));
  const result = get("trialResult") || get("result");
  update({ ...asGame(mended), result, show: "repair", at: String(made + 1) });
  tell(changesBetween({ moves: written, result }, { moves: mended.moves, result }));
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  // It also overrules that of a suggested mend.
  setResult: (result) => update({ result, trialResult: "" }),
  showMend(index) {
    const mend = repaired().answer?.candidates[Number(index)];
    if (!mend) return;
    const at = String(mend.edits[0]?.moveNumber ?? "");
    inTurn(() =>
      update({ ...asTrial("repair", { ...gameLine(), moves: mend.moves }), trialResult: mend.result ?? "", at }),
    );
    bringIntoSight();
  },
};
