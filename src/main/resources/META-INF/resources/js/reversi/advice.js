// What each move is worth, and who is ahead.

import { known } from "../api.js";
import { absence, counted, folded, h, p, quiet } from "../dom.js";
import { budget, nameOf, requestOf, squaresOf, upTo } from "./line.js";
import { isComputersTurn } from "./play.js";

/** @param {number} margin */
export const signed = (margin) => (margin > 0 ? `+${margin}` : String(margin).replace("-", "−"));

/** @type {(margin: number, exact: boolean) => string} */
export function outlook(margin, exact) {
  if (margin === 0) return exact ? "A draw with perfect play" : "About even";
  const leader = nameOf(margin > 0 ? "black" : "white");
  return exact
    ? `${leader} wins by ${Math.abs(margin)} with perfect play`
    : `${leader} is ahead by about ${Math.abs(margin)}`;
}

/** @type {import("./view.js").Panel} */
export function advice(scene) {
  if (!scene.here?.toMove || (isComputersTurn(scene) && scene.made === scene.length)) return { content: [] };
  const { toMove } = scene.here;
  const position = requestOf(upTo(scene.line, scene.made));
  const reply = known("reversi/evaluate", { ...position, includeAlternatives: true, budgetMs: budget() });
  if (!reply.answer) return { content: [absence(reply, "Thinking…")] };
  const { move, margin, exact, winner, line, depth, alternatives } = reply.answer;
  const sign = toMove === "black" ? 1 : -1;
  return {
    content: [
      p(
        h("b", {}, `${outlook(margin, exact)}.`),
        !exact && ` That is an estimate, ${counted(depth, "move")} ahead.`,
        !exact && winner && " Who wins is certain.",
      ),
      p("Best play: ", h("b", {}, move), ` ${squaresOf(line).slice(1).join(" ")}`),
      quiet(`The numbers on the board are what each move is worth to ${nameOf(toMove)}.`),
      folded(reply.command),
    ],
    marks: Object.fromEntries(
      (alternatives ?? []).map((each) => [
        each.move,
        { text: signed(sign * each.margin), mark: each.move === move ? "best" : undefined },
      ]),
    ),
  };
}
