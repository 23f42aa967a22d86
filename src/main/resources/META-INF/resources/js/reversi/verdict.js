// Whose turn it is, or who won, and how that is known.

import { counted, h, p } from "../dom.js";
import { get } from "../state.js";
import { nameOf, shownLine } from "./line.js";

/** @typedef {import("../api.js").Schemas["ReplayAnswer"]} Position */

/** @param {string} color */
export const opponentOf = (color) => (color === "black" ? "white" : "black");

/** @param {string} color */
const sideOf = (color) => (get(color) ? `${get(color)} (${color})` : nameOf(color));

/** @param {Position} position */
export function verdictOn(position) {
  const { toMove, winner, score, discs } = position;
  const count = `Discs: black ${discs.black}, white ${discs.white}.`;
  if (toMove) return [h("h2", {}, `${sideOf(toMove)} to move`), p(`${reasonFor(position, toMove)} ${count}`)];
  const empty = 64 - discs.black - discs.white;
  const [most, least] = [
    Math.max(score?.black ?? 0, score?.white ?? 0),
    Math.min(score?.black ?? 0, score?.white ?? 0),
  ];
  const fate = winner === "draw" ? "shared" : "counted for the winner";
  return [
    h("h2", {}, winner === "draw" ? `A draw, ${most}–${least}` : `${sideOf(String(winner))} wins ${most}–${least}`),
    p(count, empty > 0 && ` The ${counted(empty, "empty square is", "empty squares are")} ${fate}.`),
  ];
}

/** @type {(position: Position, toMove: string) => string} */
function reasonFor({ basis, confidence, passingColor, moves }, toMove) {
  const pass = passingColor ? ` ${nameOf(passingColor)} has no move and passes.` : "";
  if (basis === "only-mover") return "Only one side can move.";
  if (basis === "disc-count") {
    const percent = Math.max(1, Math.min(99, Math.round(100 * (confidence ?? 1))));
    const odds =
      confidence === 1
        ? ""
        : percent < 50
          ? ` ${nameOf(opponentOf(toMove))} is likelier (${100 - percent}%).`
          : ` It is right about ${percent}% of the time.`;
    return `A guess from the disc count, which holds if nobody passed.${odds}${pass}`;
  }
  if (get("trial") === "found") return `So it is in this possible game. The real one may differ.${pass}`;
  if (moves) return `Follows from the moves.${pass}`;
  return shownLine().board ? `Given with the board.${pass}` : "Black always begins.";
}
