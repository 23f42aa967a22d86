// A start and the moves from there: the game, or a trial beside it.

import { numberIn } from "../api.js";
import { fieldsOf, get, oneOf } from "../state.js";

/** @typedef {import("../state.js").Fields} Fields */
/**
 * @typedef {object} Line
 * @property {string} board Empty for the standard start.
 * @property {string} turn Empty where it is not known.
 * @property {string} moves As they are written, and so not always legal.
 */

export const STANDARD_START = `${".".repeat(27)}wb......bw${".".repeat(27)}`;

export const COLORS = /** @type {const} */ (["black", "white"]);

/** @returns {Line} */
export const gameLine = () => ({
  board: get("board"),
  turn: get("board") && oneOf("turn", COLORS),
  // A link may have a damaged game in `written`, and only its legal part in `moves`.
  moves: get("written").startsWith(get("moves")) ? get("written") || get("moves") : get("moves"),
});

/** @type {(fields?: Fields) => Line} */
export const shownLine = ({ trial, trialBoard = "", trialTurn, trialMoves = "" } = fieldsOf()) =>
  trial
    ? { board: trialBoard, turn: trialBoard && (COLORS.find((color) => color === trialTurn) ?? ""), moves: trialMoves }
    : gameLine();

/** @param {string} moves */
export const squaresOf = (moves) => moves.match(/..?/gs) ?? [];

/** @type {(line: Line, count: number) => Line} */
export const upTo = (line, count) => ({ ...line, moves: line.moves.slice(0, 2 * count) });

/** @type {(line: Line) => Line} */
export const readablePart = (line) => ({ ...line, moves: line.moves.replace(/\?.*/s, "") });

/** @type {(line: Line, moves: string) => Line} */
export const followedBy = (line, moves) => ({ ...line, moves: line.moves + moves });

/** @type {(one: Line, other: Line) => boolean} */
export const startAlike = (one, other) => one.board === other.board && one.turn === other.turn;

/** @type {(one: Line, other: Line) => number} */
export function movesInCommon(one, other) {
  const theirs = squaresOf(other.moves);
  const parting = [...squaresOf(one.moves), "end"].findIndex((square, index) => square !== theirs[index]);
  return startAlike(one, other) ? parting : 0;
}

/** @param {Line} line */
export const requestOf = ({ board, turn, moves }) => ({
  moves,
  board: board || undefined,
  toMove: turn || undefined,
});

export const reviewLevel = () => Number(oneOf("reviewLevel", ["8", "9", "10"]));

/** @type {(line: Line, level: number, imposed: string) => object} */
export const reviewRequestOf = (line, level, imposed) => ({
  ...requestOf(line),
  level,
  openingMoves: numberIn(imposed),
});

/** @param {string} color */
export const opponentOf = (color) => (color === "black" ? "white" : "black");

/** @param {string} color */
export const capitalised = (color) => (color === "black" ? "Black" : "White");

/** @param {string} color */
export const nameOf = (color) => get(color) || capitalised(color);

export const budget = () => (get("time") === "long" ? 10_000 : undefined);
