// Playing moves: the user's, and the computer's replies, whichever panel is open.

import { commandFor, known } from "../api.js";
import { absence, button, folded, p, quiet } from "../dom.js";
import { get, number, oneOf, tell, update } from "../state.js";
import { COLORS, followedBy, requestOf, upTo } from "./line.js";
import { jump, sceneOf } from "./scene.js";
import { fieldsToShow } from "./trials.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * The colour that the computer plays. It keeps out of editing, practice, a damaged game and lines that are only shown.
 * @param {Scene} scene
 */
const computerIn = ({ rest }) =>
  !rest && !["edit", "practice"].includes(get("show")) && ["", "line"].includes(get("trial"))
    ? oneOf("computer", COLORS)
    : "";

/** @param {Scene} scene */
export const isComputersTurn = (scene) => scene.here?.toMove === computerIn(scene);

/**
 * At the end of the line, wherever in it the user is looking.
 * @param {Scene} scene
 */
const computersReply = (scene) =>
  scene.end?.toMove === computerIn(scene)
    ? known("reversi/evaluate", {
        ...requestOf(scene.line),
        level: number("level", 1, 10),
        seed: number("seed", 0, 1e9),
      })
    : undefined;

/** As a minor change, so that one undo takes back the player's move with its reply. */
export function addComputersMove() {
  const scene = sceneOf();
  const move = computersReply(scene)?.answer?.move;
  if (move) update({ ...fieldsToShow(followedBy(scene.line, move)), at: get("at") }, { minor: true });
}

/** @param {Scene} scene */
export function computersStatus(scene) {
  const reply = computersReply(scene);
  if (reply) return absence(reply, "The computer is thinking…");
  const lookingBack = get("show") === "review";
  return !lookingBack && isComputersTurn(scene) && p("This move is the computer's. ", button("Let it move", "step", 1));
}

/**
 * Why a click on this square is no move, if it is not.
 * @type {(scene: Scene, square: string) => string | undefined}
 */
export function objectionToMove(scene, square) {
  if (!scene.here?.toMove) return "The game is over.";
  if (isComputersTurn(scene)) return "It is the computer's turn.";
  return scene.here.legalMoves.includes(square) ? undefined : `${square} is not a legal move. The marked squares are.`;
}

/** @type {(scene: Scene, square: string) => void} */
export function playOn(scene, square) {
  const { line, made, steps } = scene;
  const objection = objectionToMove(scene, square);
  if (objection) {
    tell(objection, true);
  } else if (line.moves.startsWith(square, 2 * made)) {
    let next = made + 1;
    while (steps[next]?.color === computerIn(scene)) next++;
    jump(next, { minor: false });
  } else {
    update(fieldsToShow(followedBy(upTo(line, made), square)));
  }
}

/** @type {import("./view.js").Panel} */
export const play = ({ line, made }) => ({
  content: [
    quiet("Click a marked square to play. The arrow keys step through the moves."),
    folded(commandFor("reversi/replay", requestOf(upTo(line, made)))),
  ],
});
