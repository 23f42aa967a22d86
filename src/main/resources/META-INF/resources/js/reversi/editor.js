// Changes the position on the board. A game with moves stays, and the new position is a trial beside it.

import { ask, known } from "../api.js";
import { byId, h, messageOf } from "../dom.js";
import { get, update } from "../state.js";
import { indexOf } from "./board.js";
import { fieldsToShow, isFromTheBoard, position } from "./line.js";
import { note } from "./paste.js";
import { opponentOf } from "./verdict.js";

/** @typedef {import("../api.js").Schemas["ReplayAnswer"]} Position */

/** @type {Record<string, string>} */
const CELLS = { black: "b", white: "w", empty: "." };

/**
 * The side that is due, if that is known.
 * @param {Position} here
 */
const sideOf = (here) => (isFromTheBoard(here) ? "" : (here.passingColor ?? here.toMove ?? ""));

/** @returns {import("./view.js").Panel} */
export function edit() {
  const here = position().answer;
  if (here) byId("side").value = sideOf(here);
  const objection = here && known("reversi/turn", { board: here.board }).failure?.problem;
  return {
    content: [
      objection
        ? h("p", { class: "bad" }, objection.detail)
        : h("p", { class: "quiet" }, "Click the squares to change them."),
    ],
  };
}

/** @type {(here: Position, turn: string) => void} */
export const setSide = (here, turn) => update(fieldsToShow({ board: here.board.join(""), turn, moves: "" }));

/** @type {(here: Position, square: string) => Promise<void>} */
export async function editSquare(here, square) {
  const cells = [...here.board.join("")];
  if (get("tool") === "last") {
    const asked = location.hash;
    const reply = ask("reversi/turn", { board: here.board, lastMove: square });
    await reply.arrived;
    note(reply.failure ? messageOf(reply.failure) : "", true);
    if (reply.answer && asked === location.hash)
      setSide(here, opponentOf(cells[indexOf(square)] === "b" ? "black" : "white"));
    return;
  }
  cells[indexOf(square)] = CELLS[get("tool")] ?? ".";
  // Whose turn it was by the moves says nothing about another board.
  update(
    fieldsToShow({
      board: cells.join(""),
      turn: here.moves || !get(get("trial") ? "trialBoard" : "board") ? "" : sideOf(here),
      moves: "",
    }),
  );
}
