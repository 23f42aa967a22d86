// The list of moves: those that are played, and after them whatever else is written.

import { button, byId, h, quiet, show } from "../dom.js";
import { squaresOf } from "./line.js";

/**
 * @param {import("./scene.js").Scene} scene
 * @param {string[]} [signs] for each move, "?" or "??" if it is a mistake
 */
export function drawMoves({ line, rest, steps, made, length }, signs) {
  const items = squaresOf(line.moves + rest).map((square, index) => {
    const number = index + 1;
    const mistake = signs?.[index] ?? "";
    const item = button(h("small", {}, number), mistake ? "chooseMove" : "jump", number, {
      class: [steps[index]?.color, mistake && "mistake", index === length && "bad"].filter(Boolean).join(" "),
      "aria-current": number === made,
      "aria-disabled": index > length,
      tabindex: -1,
    });
    item.append(square, mistake);
    return h("li", {}, item);
  });
  show("moves", items.length === 0 ? quiet("No moves yet.") : h("ol", {}, ...items));
  keepInSight(byId("moves"));
}

/**
 * Scrolls the list alone, and never the page.
 * @param {HTMLElement} list
 */
function keepInSight(list) {
  const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current=true]"));
  if (!current) return;
  const fromTheTop = current.offsetTop - list.scrollTop;
  if (fromTheTop < 0 || fromTheTop + current.offsetHeight > list.clientHeight) {
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}
