// Whose turn it is, or who won, how that is known, and what speaks against it.

import { known } from "../api.js";
import { absence, button, counted, h, p, quiet, row, warning } from "../dom.js";
import { get } from "../state.js";
import { COLORS, capitalised, nameOf, opponentOf, squaresOf } from "./line.js";
import { isTurnInDoubt } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Position} Position */
/** @typedef {import("../dom.js").Child} Child */

/** Enough to refute most boards that were entered wrongly. The Reconstruct panel looks further. */
const REFUTATION_MS = 100;

/** @param {string} color */
const sideOf = (color) => (get(color) ? `${get(color)} (${color})` : nameOf(color));

/** @type {(scene: Scene, color: string) => number} */
const discsOf = ({ board }, color) => [...board].filter((cell) => cell === color.charAt(0)).length;

/** @type {(scene: Scene, text: string, doubtful?: boolean) => Element} */
const headline = (scene, text, doubtful) =>
  h(
    "div",
    { class: "headline" },
    h("h2", { class: doubtful ? "bad" : null }, text),
    row(
      ...COLORS.map((color) =>
        h("span", { class: `name ${color}`, title: `${capitalised(color)} discs` }, discsOf(scene, color)),
      ),
    ),
  );

/** @type {(scene: Scene) => Child[]} */
export function verdictOn(scene) {
  const { here, made, drawn } = scene;
  if (!here) {
    const missing = scene.failure && drawn < made && `Move ${drawn + 1} is not on the board yet.`;
    return [missing && headline(scene, missing), absence(scene, "One moment…")];
  }
  const objection = objectionTo(scene);
  if (objection && made === 0) {
    const anyway = here.toMove && ` If you play on from it, ${here.toMove} is to move.`;
    return [headline(scene, "No game reaches this board", true), p(objection, anyway), damageOf(scene)];
  }
  // On a bare board, nobody knows that it was the other side's turn.
  const passes = (made > 0 || scene.line.turn) && here.passingColor;
  return [
    ...(here.toMove ? turnOf(scene, here.toMove) : endOf(scene, here)),
    passes && p(`${nameOf(passes)} has no move and passes.`),
    objection && warning("No game reaches the board from which this one starts."),
    damageOf(scene),
    scene.failure && absence(scene, ""),
  ];
}

/**
 * Why no game reaches the line's own start, if that is quickly found.
 * @param {Scene} scene
 */
function objectionTo({ line: { board } }) {
  if (!board) return undefined;
  const turn = known("reversi/turn", { board });
  const search = turn.answer && known("reversi/reconstruct", { board, budgetMs: REFUTATION_MS }).answer;
  return search?.reachability === "unreachable" ? search.reason : turn.failure?.problem?.detail;
}

/** @param {Scene} scene */
function damageOf({ rest, refusal, length }) {
  const [square] = squaresOf(rest);
  if (!square) return undefined;
  if (refusal && !refusal.moveNumber) return warning(refusal.detail);
  return warning(refusal ? `Move ${length + 1}, ${square}, is illegal.` : `Move ${length + 1} cannot be read.`);
}

/** @type {(scene: Scene, toMove: string) => Child[]} */
function turnOf(scene, toMove) {
  if (isTurnInDoubt(scene)) return doubtOf(scene, toMove);
  const reason = scene.start?.basis === "disc-count" ? guessOf(scene) : reasonFor(scene);
  return [headline(scene, `${sideOf(toMove)} to move`), reason && quiet(reason)];
}

/** @param {Scene} scene */
const percentOf = ({ start }) => Math.max(1, Math.min(99, Math.round(100 * (start?.confidence ?? 1))));

/** @param {Scene} scene */
function guessOf(scene) {
  if (scene.made > 0) return `That follows from the moves if ${scene.start?.toMove} began, which is a guess.`;
  const odds = scene.start?.confidence === 1 ? "" : ` It is right about ${percentOf(scene)}% of the time.`;
  return `A guess from the disc count, which holds if nobody passed.${odds}`;
}

/**
 * Nothing where it simply follows from the moves.
 * @param {Scene} scene
 */
function reasonFor({ start, made, length, line, rest }) {
  if (get("trial") === "found") return "That holds for this possible game. The real one may differ.";
  if (made === length && get("result") && !rest && !get("trial")) {
    const stop = length === 0 ? "there are no moves" : "the moves stop early. If the game went on, play the rest";
    return `The result is ${get("result")}, and ${stop}.`;
  }
  if (made > 0) return "";
  if (start?.basis === "only-mover") return "Only one side can move.";
  return line.board ? "Given with the board." : "Black always begins.";
}

/** @type {(scene: Scene, toMove: string) => Child[]} */
function doubtOf(scene, toMove) {
  const guessed = String(scene.start?.toMove);
  const other = opponentOf(guessed);
  const began = scene.made > 0;
  return [
    headline(scene, began ? `${sideOf(toMove)} to move, if ${guessed} began` : "The turn is in doubt", true),
    p(
      `${began ? "On the first board, the" : "The"} disc count says ${guessed}, but ${other} is likelier (${100 - percentOf(scene)}%).`,
    ),
    row(
      ...[other, guessed].map((color) =>
        button(`${capitalised(color)} ${began ? "began" : "to move"}`, "settle", color),
      ),
      !began && button("Mark the last move", "markLast"),
    ),
  ];
}

/** @type {(scene: Scene, here: Position) => Child[]} */
function endOf(scene, { winner, score }) {
  const [most, least] = [score?.black ?? 0, score?.white ?? 0].sort((one, other) => other - one);
  const outcome = winner === "draw" ? `A draw, ${most}–${least}` : `${sideOf(String(winner))} wins ${most}–${least}`;
  const empty = 64 - discsOf(scene, "black") - discsOf(scene, "white");
  if (empty > 0 && scene.made === 0) {
    return [
      headline(scene, "Is the whole board entered?", true),
      p(
        `Neither side can move, and ${counted(empty, "square is", "squares are")} empty. If that is right: ${outcome}.`,
      ),
    ];
  }
  const fate = winner === "draw" ? "shared" : "counted for the winner";
  return [
    headline(scene, outcome),
    empty > 0 && quiet(`The ${counted(empty, "empty square is", "empty squares are")} ${fate}.`),
  ];
}
