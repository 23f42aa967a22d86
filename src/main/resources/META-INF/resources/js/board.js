// Draws a board of buttons, which is one stop for the Tab key.

import { element } from "./view.js";

const COLUMNS = [..."abcdefgh"];
const ROWS = [..."12345678"];
const SQUARES = ROWS.flatMap((row) => COLUMNS.map((column) => column + row));
const DISCS = { b: "black", w: "white", ".": "empty" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** These rows with one symbol on some squares. */
export function withSymbol(rows, symbol, squares) {
  return rows.map((row, y) => [...row].map((old, x) => (squares.includes(SQUARES[8 * y + x]) ? symbol : old)).join(""));
}

/** Fills the container, and returns a function that draws rows, legal moves and the last move on it. */
export function createBoard(container, onClick) {
  const buttons = SQUARES.map((square) =>
    element("button", { type: "button", id: square, tabindex: square === "d4" ? 0 : -1 }));
  const label = (text) => element("span", { "aria-hidden": true }, text);
  container.append(
    ...["", ...COLUMNS].map(label),
    ...ROWS.flatMap((row, y) => [label(row), ...buttons.slice(8 * y, 8 * y + 8)]));

  buttons.forEach((button, index) => {
    button.addEventListener("click", () => onClick(button.id));
    button.addEventListener("focus", () => buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1)));
    button.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) {
        event.preventDefault();
        const square = COLUMNS[(index % 8) + arrow[0]] + ROWS[Math.floor(index / 8) + arrow[1]];
        buttons[SQUARES.indexOf(square)]?.focus();
      }
    });
  });

  return (rows, legalMoves = [], lastMove = null) =>
    buttons.forEach((button, index) => {
      const disc = DISCS[rows.join("")[index]];
      const mark = legalMoves.includes(button.id) ? "legal" : button.id === lastMove ? "last" : "";
      button.className = `${disc} ${mark}`;
      button.setAttribute("aria-label", `${button.id}, ${disc}${mark && `, ${mark} move`}`);
    });
}
