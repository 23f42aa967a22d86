// Who is ahead after each move. Black's share grows from below as its margin does.

import { h } from "../dom.js";
import { signed } from "./advice.js";

const [LEFT, TOP, WIDTH, HEIGHT] = [34, 8, 320, 112];

/** The scales on offer, in discs to either side. */
const REACHES = [8, 16, 32, 64];

/**
 * @param {number[]} margins after each move
 * @param {number[]} mistakes their numbers
 * @param {number} made how many moves are on the board
 */
export function graph(margins, mistakes, made) {
  const reach = REACHES.find((each) => margins.every((margin) => Math.abs(margin) <= each)) ?? 64;
  const stride = WIDTH / margins.length;
  /** @param {number} move */
  const x = (move) => LEFT + move * stride;
  /** @param {number} margin */
  const y = (margin) => TOP + (HEIGHT * (reach - margin)) / (2 * reach);
  const numbers = margins.map((_, index) => index + 1);
  const outline = margins.map((margin, index) => `L${x(index + 1)} ${y(margin)}`).join("");
  return h(
    "svg",
    { class: "graph", viewBox: "0 0 364 138", role: "img", "aria-label": "Black's lead in discs after each move" },
    h("path", { class: "white", d: `M${LEFT} ${TOP}h${WIDTH}v${HEIGHT}H${LEFT}z` }),
    h("path", { class: "black", d: `M${LEFT} ${y(-reach)}V${y(margins[0] ?? 0)}${outline}V${y(-reach)}z` }),
    ...[reach, reach / 2, 0, -reach / 2, -reach].flatMap((margin) => [
      h("line", { x1: LEFT, x2: LEFT + WIDTH, y1: y(margin), y2: y(margin), class: margin ? "faint" : null }),
      h("text", { x: LEFT - 4, y: y(margin) + 4, "text-anchor": "end" }, signed(margin)),
    ]),
    ...numbers
      .filter((move) => move % (margins.length > 20 ? 10 : 2) === 0)
      .map((move) => h("text", { x: x(move), y: TOP + HEIGHT + 14, "text-anchor": "middle" }, move)),
    h("line", { x1: x(made), x2: x(made), y1: TOP, y2: TOP + HEIGHT, class: "now" }),
    ...mistakes.map((move) => h("circle", { cx: x(move), cy: y(margins[move - 1] ?? 0), r: 3.5 })),
    ...numbers.map((move) =>
      h("rect", {
        x: x(move - 0.5),
        y: TOP,
        width: stride,
        height: HEIGHT,
        "data-do": "chooseMove",
        "data-value": move,
      }),
    ),
  );
}
