// The Reversi view: the board, its verdict, the moves and one panel, all drawn from the state.

import { all, byId, enable, noted, show } from "../dom.js";
import { inTurn } from "../queue.js";
import { canUndo, get, oneOf, update } from "../state.js";
import { advice, actions as adviceActions } from "./advice.js";
import { actions as barActions, barOf, rememberChanges, seasonGame, seasonsStatus } from "./bar.js";
import { bringIntoSight, drawBoard, moveFocus } from "./board.js";
import { edit, actions as editorActions, editSquare, tool } from "./editor.js";
import { squaresOf } from "./line.js";
import { drawMoves } from "./moves.js";
import { origin, actions as originActions } from "./origin.js";
import { openPasted } from "./paste.js";
import { addComputersMove, computersStatus, isComputersTurn, objectionToMove, play, playOn } from "./play.js";
import { practice, actions as practiceActions, tryMove } from "./practice.js";
import { isAMend, mendWith, repair, actions as repairActions } from "./repair.js";
import { isTheBetterMove, playBetter, review, actions as reviewActions } from "./review.js";
import { jump, sceneOf, sceneOnceKnown } from "./scene.js";
import { share, actions as shareActions } from "./share.js";
import { verdictOn } from "./verdict.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./board.js").Marks} Marks */
/**
 * `controls` stand above the verdict, where no change of its length can move them.
 * @typedef {(scene: Scene) => { content: Child[], controls?: Child[], marks?: Marks, signs?: string[] }} Panel
 */

/** @type {Record<string, Panel>} */
const PANELS = { play, advice, review, practice, origin, repair, edit, share };

/** @type {Record<string, (made: number) => number>} */
const KEYS = { ArrowLeft: (made) => made - 1, ArrowRight: (made) => made + 1, Home: () => 0, End: () => Infinity };

let boardByKeyboard = true;

const panelName = () => oneOf("show", Object.keys(PANELS));

export function advance() {
  addComputersMove();
  rememberChanges();
}

export function draw() {
  const scene = sceneOf();
  const panel = /** @type {Panel} */ (PANELS[panelName()])(scene);
  const mayPlay = panelName() !== "edit" && !isComputersTurn(scene);
  const legal = (mayPlay && scene.here?.legalMoves) || [];

  drawBoard(scene.board, legal, scene.steps[scene.drawn - 1]?.move, { ...nextMark(scene), ...panel.marks });
  drawMoves(scene, panel.signs);
  drawControls(scene);
  show("controls", ...(panel.controls ?? []));
  show("bar", ...barOf(scene));
  show("verdict", ...verdictOn(scene), computersStatus(scene), seasonsStatus());
  show("note", noted());
  show("panel", ...panel.content);
}

/**
 * A move that the server has yet to play, or the one at which a damaged game stops.
 * @type {(scene: Scene) => Marks}
 */
function nextMark({ line, rest, drawn, made, length }) {
  const square = squaresOf(line.moves + rest)[drawn] ?? "";
  if (drawn < made) return { [square]: { mark: "awaited" } };
  return made === length ? { [square]: { mark: "written" } } : {};
}

/** @param {Scene} scene */
function drawControls({ made, length }) {
  show("step", `Move ${made} of ${length}`);
  for (const id of ["first", "back"]) enable(id, made > 0);
  for (const id of ["forward", "last"]) enable(id, made < length);
  enable("undo", canUndo());
  byId("board").classList.toggle("trial", Boolean(get("trial")));
  // A mend cannot carry other names into the season.
  for (const name of all(".name input")) name.readOnly = Boolean(seasonGame());
  const pressed = panelName() === "practice" ? "review" : panelName();
  for (const tab of all("#tools button")) tab.setAttribute("aria-pressed", String(tab.dataset.value === pressed));
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for?.split(" ").includes(panelName());
  // A season is practised by player, and not by colour.
  if (panelName() === "practice" && seasonGame() && get("player")) byId("settings").hidden = true;
}

/** @type {(square: string, panel: string) => Promise<void>} */
async function clickOn(square, panel) {
  const scene = await sceneOnceKnown();
  if (panel === "practice") tryMove(scene, square);
  else if (panel === "review" && isTheBetterMove(scene, square)) await playBetter(scene);
  else if (isAMend(scene, square, panel) && !objectionToMove(scene, square)) await mendWith(scene, square);
  else playOn(scene, square);
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  ...adviceActions,
  ...barActions,
  ...editorActions,
  ...originActions,
  ...practiceActions,
  ...repairActions,
  ...reviewActions,
  ...shareActions,
  open: openPasted,
  show: (panel) => update({ show: panel }),
  jump(made) {
    inTurn(() => jump(made ? Number(made) : Infinity));
    bringIntoSight();
  },
  step: (by) => inTurn(() => jump(sceneOf().made + Number(by))),
  newGame: () =>
    inTurn(() => {
      const seed = String(Math.floor(Math.random() * 1e6));
      update({ computer: get("computer"), level: get("level"), seed }, { afresh: true });
    }),
  square(square, _, event) {
    boardByKeyboard = /** @type {MouseEvent} */ (event).detail === 0;
    // A click means what it meant when it was made, however long it waits.
    const [panel, chosen] = [panelName(), tool()];
    inTurn(() => (panel === "edit" ? editSquare(square, chosen) : clickOn(square, panel)));
  },
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  boardByKeyboard ||= event.key === "Tab";
  if (event.altKey || event.metaKey || /** @type {Element} */ (event.target).matches("input, select, textarea")) return;
  const target = KEYS[event.key];
  if (moveFocus(event, boardByKeyboard)) {
    event.preventDefault();
  } else if (target) {
    event.preventDefault();
    inTurn(() => jump(target(sceneOf().made)));
  }
}
