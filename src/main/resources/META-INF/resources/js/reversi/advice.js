// What each move is worth, and who is ahead.

import { known } from "../api.js";
import { absence, button, counted, folded, h, p, quiet } from "../dom.js";
import { update } from "../state.js";
import { budget, nameOf, requestOf, squaresOf, upTo } from "./line.js";
import { isComputersTurn } from "./play.js";

/** @typedef {import("../api.js").Schemas["EvaluateAnswer"]} Advice */

/** @param {number} margin */
export const signed = (margin) => (margin > 0 ? `+${margin}` : String(margin).replace("-", "−"));

/** @param {{ loss: number, exact: boolean }} move */
export const lossOf = ({ loss, exact }) => `${exact ? "" : "about "}${counted(loss, "disc")}`;

/** @type {(margin: number, exact: boolean) => string} */
export function outlook(margin, exact) {
  if (margin === 0) return exact ? "A draw with perfect play" : "About even";
  const leader = nameOf(margin > 0 ? "black" : "white");
  return exact
    ? `${leader} wins by ${Math.abs(margin)} with perfect play`
    : `${leader} is ahead by about ${Math.abs(margin)}`;
}

/** @type {(scene: import("./scene.js").Scene, budgetMs?: number) => import("../api.js").Reply<Advice>} */
export const adviceOn = ({ line, made }, budgetMs) =>
  known("reversi/evaluate", { ...requestOf(upTo(line, made)), includeAlternatives: true, budgetMs });

/** @type {(advice: Advice) => import("./board.js").Marks} */
export const valuesIn = ({ toMove, move, alternatives }) =>
  Object.fromEntries(
    (alternatives ?? []).map((each) => [
      each.move,
      { text: signed(toMove === "black" ? each.margin : -each.margin), mark: each.move === move ? "best" : undefined },
    ]),
  );

/** @param {string} color */
export const legendFor = (color) => quiet(`The numbers on the board are what each move is worth to ${nameOf(color)}.`);

/** @param {Advice} advice */
export const bestPlayIn = ({ move, line }) =>
  p("Best play: ", h("b", {}, move), ` ${squaresOf(line).slice(1).join(" ")}`);

/** @type {import("./view.js").Panel} */
export function advice(scene) {
  if (!scene.here?.toMove || (isComputersTurn(scene) && scene.made === scene.length)) return { content: [] };
  const reply = adviceOn(scene, budget());
  if (!reply.answer) return { content: [absence(reply, "Thinking…")] };
  const { margin, exact, winner, depth } = reply.answer;
  return {
    content: [
      p(
        h("b", {}, `${outlook(margin, exact)}.`),
        !exact && ` That is an estimate, ${counted(depth, "move")} ahead.`,
        !exact && winner && " Who wins is certain.",
      ),
      bestPlayIn(reply.answer),
      !exact && !budget() && p(button("Think for up to 10 seconds", "thinkLonger", "", { id: "think-longer" })),
      legendFor(scene.here.toMove),
      folded(reply.command),
    ],
    marks: valuesIn(reply.answer),
  };
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = { thinkLonger: () => update({ time: "long" }) };
