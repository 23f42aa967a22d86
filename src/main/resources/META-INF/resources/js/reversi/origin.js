// A game behind a bare board.

import { known } from "../api.js";
import { absence, button, counted, folded, h, p, quiet } from "../dom.js";
import { inTurn } from "../queue.js";
import { get, update } from "../state.js";
import { budget, nameOf, opponentOf } from "./line.js";
import { asTrial } from "./trials.js";

/** @type {import("./view.js").Panel} */
export function origin({ here, start, board }) {
  if (get("trial") === "found") {
    return {
      content: [
        p("This is one game that reaches the board, and seldom the one that was played. Step through its moves."),
      ],
    };
  }
  if (!here) return { content: [] };
  const reply = known("reversi/reconstruct", {
    board,
    // The side that places the next disc, and only if that is more than a guess.
    toMove: (start?.basis !== "disc-count" && here.toMove) || undefined,
    allowPasses: get("passes") === "no" ? false : undefined,
    budgetMs: budget(),
  });
  if (!reply.answer) return { content: [absence(reply, "Searching for a game that reaches this board…")] };
  return { content: [...findingOf(reply.answer), folded(reply.command)] };
}

/** @param {import("../api.js").Schemas["ReconstructAnswer"]} answer */
function findingOf({ reachability, moves, passCount, toMove, reason, otherSide }) {
  if (reachability === "unreachable") return [p(h("b", {}, "Unreachable. "), reason)];
  if (moves === null) {
    return [p(h("b", {}, "Not known. "), "There was no time to find a game, or a proof that there is none.")];
  }
  const other =
    toMove &&
    (otherSide === "unreachable"
      ? " No game has the other side to move."
      : ` ${nameOf(opponentOf(toMove))} to move is not ruled out.`);
  return [
    p(
      h("b", {}, "Reachable. "),
      `A game of ${counted(moves.length / 2, "move")} and ${counted(passCount ?? 0, "pass", "passes")} reaches this board`,
      toMove ? ` with ${toMove} to move.` : ".",
      other,
    ),
    moves && button("Step through that game", "showFound", moves, { id: "show-found" }),
    quiet("This does not show that the board was copied rightly."),
  ];
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  showFound: (moves) => inTurn(() => update(asTrial("found", { board: "", turn: "", moves }))),
};
