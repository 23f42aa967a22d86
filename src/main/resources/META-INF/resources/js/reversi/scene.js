// What is known about a line so far. One replay tells every position in it, so stepping asks nothing, and a line
// whose replay is still missing is shown as far as earlier ones go.

import { askAgain, known, remembered } from "../api.js";
import { arrival, giveUp } from "../queue.js";
import { get, number, tell, update } from "../state.js";
import { movesInCommon, opponentOf, readablePart, requestOf, STANDARD_START, shownLine, upTo } from "./line.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("./line.js").Line} Line */
/**
 * @typedef {object} Position
 * @property {string[]} board
 * @property {string | null} toMove
 * @property {string[]} legalMoves
 * @property {string | null} [passingColor]
 * @property {string | null} [basis]
 * @property {number | null} [confidence]
 * @property {string | null} [winner]
 * @property {Schemas["Score"] | null} [score]
 */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

/**
 * With this, a new game has its board before the server has woken up.
 * @type {Position}
 */
const OPENING = { board: [STANDARD_START], toMove: "black", legalMoves: ["c4", "d3", "e6", "f5"] };

/** @type {(line: Line) => import("../api.js").Reply<Position & { moves?: string }>} */
const replay = (line) =>
  line.board || line.moves
    ? known("reversi/replay", { ...requestOf(line), includeSteps: true })
    : { answer: OPENING, arrived: Promise.resolve(), command: "" };

export function sceneOf(written = shownLine()) {
  const readable = readablePart(written);
  const attempt = replay(readable);
  const refusal = attempt.failure?.problem;
  const line = refusal
    ? upTo(readable, (refusal.moveNumber ?? 1) - 1)
    : { ...readable, moves: attempt.answer?.moves ?? readable.moves };
  const [start, end] = [replay(upTo(line, 0)), replay(line)];
  const length = Math.floor(line.moves.length / 2);
  const made = get("at") ? number("at", 0, length) : length;
  const steps = knownSteps(line);
  const drawn = Math.min(made, steps.length);
  const bare = /^[.bw]{64}$/.test(line.board) ? line.board : line.board ? ".".repeat(64) : STANDARD_START;
  const here = made === length ? end.answer : made === 0 ? start.answer : after(steps[made - 1]);
  return {
    /** The legal part of the line. */
    line,
    /** What is written after that part. */
    rest: written.moves.slice((refusal ? line : readable).moves.length),
    refusal,
    length,
    made,
    steps,
    start: start.answer,
    end: end.answer,
    /** The position after the moves that are made. */
    here: start.answer && here,
    /** The last good board, which has `drawn` of those moves. */
    board: (steps[drawn - 1] ?? start.answer)?.board.join("") ?? bare,
    drawn,
    failure: start.failure ?? end.failure,
    awaited: [start, end].find((reply) => !reply.answer && !reply.failure),
  };
}

/**
 * For an action in its turn: the scene once its position is known. If that cannot be had, the action gives up.
 * @returns {Promise<Scene & { here: Position }>}
 */
export async function sceneOnceKnown() {
  askAgain();
  let scene = sceneOf();
  for (; scene.awaited && !scene.here; scene = sceneOf()) await arrival(scene.awaited);
  const { here } = scene;
  if (here) return { ...scene, here };
  tell("Your clicks after that were not taken.", true);
  return giveUp();
}

/**
 * Whether the disc count, by which the line's first turn goes, is more likely wrong than right.
 * @param {Scene} scene
 */
export const isTurnInDoubt = ({ start }) => (start?.confidence ?? 1) < 0.5;

/**
 * Puts so many of the line's moves on the board.
 * @param {number} made
 */
export function jump(made, { minor = true } = {}) {
  update({ at: made >= sceneOf().length ? "" : String(Math.max(0, made)), try: "" }, { minor });
}

/** @type {(step: Schemas["Step"] | undefined) => Position | undefined} */
const after = (step) => step && { ...step, passingColor: step.toMove === step.color ? opponentOf(step.color) : null };

/**
 * The line's steps, as far as any replay has them.
 * @param {Line} line
 */
const knownSteps = (line) =>
  remembered("reversi/replay")
    .filter(({ request, answer }) => request.moves === answer.moves)
    .map(({ request: { board = "", toMove = "" }, answer: { moves, steps } }) =>
      (steps ?? []).slice(0, movesInCommon(line, { board: String(board), turn: String(toMove), moves })),
    )
    .reduce((longest, steps) => (steps.length > longest.length ? steps : longest), []);
