// The board: 64 buttons, of which one is in the order of Tab and the arrow keys reach the rest.

import { button, byId, h, show } from "../dom.js";

/** @typedef {Record<string, { mark?: string, text?: string }>} Marks by square */

const COLUMNS = [..."abcdefgh"];

/** @type {Record<string, string>} */
const DISCS = { b: "black", w: "white" };

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let tabStop = "d3";

/** @param {string} square */
export const indexOf = (square) => 8 * (Number(square[1]) - 1) + COLUMNS.indexOf(square.charAt(0));

/** @param {number} index */
const squareAt = (index) => `${COLUMNS[index % 8]}${Math.floor(index / 8) + 1}`;

/** @type {(board: string, legal: string[], last: string | undefined, marks: Marks) => void} */
export function drawBoard(board, legal, last, marks) {
  const cells = [...board].flatMap((cell, index) => {
    const square = squareAt(index);
    const { mark, text } = marks[square] ?? {};
    const traits = [DISCS[cell], legal.includes(square) && "legal", square === last && "last", mark].filter(Boolean);
    const attributes = {
      id: square,
      class: traits.join(" "),
      tabindex: square === tabStop ? 0 : -1,
      "aria-label": [square, ...traits, text].filter(Boolean).join(", "),
    };
    return [
      index % 8 === 0 && h("span", { "aria-hidden": true }, index / 8 + 1),
      button(text, "square", square, attributes),
    ];
  });
  show("board", ...["", ...COLUMNS].map((letter) => h("span", { "aria-hidden": true }, letter)), ...cells);
}

/** On a phone, the list of moves is far below the board. */
export const bringIntoSight = () => byId("board").scrollIntoView({ block: "nearest" });

/**
 * Returns whether the key moved the focus. A square that was clicked leaves the arrow keys to the moves.
 * @type {(event: KeyboardEvent, byKeyboard: boolean) => boolean}
 */
export function moveFocus({ key, target }, byKeyboard) {
  const step = STEPS[key];
  if (!step || !byKeyboard || !(target instanceof HTMLElement) || !target.closest("#board")) return false;
  const next = `${COLUMNS[COLUMNS.indexOf(target.id.charAt(0)) + step[0]]}${Number(target.id[1]) + step[1]}`;
  byId(tabStop).tabIndex = -1;
  tabStop = /^[a-h][1-8]$/.test(next) ? next : target.id;
  byId(tabStop).tabIndex = 0;
  byId(tabStop).focus();
  return true;
}
