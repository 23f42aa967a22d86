// Changes the position on the board. A game with moves stays, and the new position is a trial beside it.

import { ask } from "../api.js";
import { button, byId, messageOf, quiet } from "../dom.js";
import { arrival, inTurn } from "../queue.js";
import { get, oneOf, tell, update } from "../state.js";
import { indexOf } from "./board.js";
import { opponentOf, shownLine } from "./line.js";
import { sceneOf, sceneOnceKnown } from "./scene.js";
import { asGame, fieldsToShow } from "./trials.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @type {Record<string, string>} */
const TOOLS = { black: "Black", white: "White", empty: "Empty", last: "Last move" };

export const tool = () => oneOf("tool", Object.keys(TOOLS));

/**
 * The side that is due, if that is more than a guess.
 * @param {Scene} scene
 */
function sideIn({ line, made, start, here }) {
  if (line.board && made === 0) return line.turn;
  return start?.basis === "disc-count" ? "" : (here?.passingColor ?? here?.toMove ?? "");
}

/** @type {import("./view.js").Panel} */
export function edit(scene) {
  byId("side").value = sideIn(scene);
  return {
    controls: Object.entries(TOOLS).map(([name, label]) =>
      button(label, "pickTool", name, { "aria-pressed": name === tool() }),
    ),
    content: [
      quiet(
        tool() === "last"
          ? "Click the disc that was played last, to settle the turn."
          : "Click the squares to change them.",
      ),
    ],
  };
}

/** A board without moves needs nothing from the server, so it can be edited as fast as one can click. */
async function sceneWithItsBoard() {
  const scene = sceneOf();
  return scene.drawn === scene.made ? scene : sceneOnceKnown();
}

/** @type {(board: string, turn: string) => void} */
const showBoard = (board, turn) => update(fieldsToShow({ board, turn, moves: "" }));

/** @type {(square: string, chosen: string) => Promise<void>} */
export async function editSquare(square, chosen) {
  const { board, line, made } = await sceneWithItsBoard();
  const cells = [...board];
  if (chosen === "last") {
    const { failure } = await arrival(ask("reversi/turn", { board, lastMove: square }));
    if (failure) tell(messageOf(failure), true);
    else showBoard(board, opponentOf(cells[indexOf(square)] === "b" ? "black" : "white"));
  } else {
    cells[indexOf(square)] = chosen === "empty" ? "." : chosen.charAt(0);
    // Whose turn it was by the moves says nothing about another board.
    showBoard(cells.join(""), made === 0 ? line.turn : "");
  }
}

/**
 * Says who was to move on the line's first board. The moves that were played from there stay if they were that side's.
 * @param {string} turn
 */
function settle(turn) {
  const line = shownLine();
  if (turn !== sceneOf().start?.toMove) showBoard(line.board, turn);
  else update({ ...(get("trial") ? { trialTurn: turn } : asGame({ ...line, turn })), at: get("at") });
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  pickTool: (name) => update({ tool: name }),
  markLast: () => update({ show: "edit", tool: "last" }),
  setSide: (turn) => inTurn(async () => showBoard((await sceneWithItsBoard()).board, turn)),
  settle: (turn) => inTurn(() => settle(turn)),
};
