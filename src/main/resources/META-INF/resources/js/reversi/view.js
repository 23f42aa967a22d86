// The Reversi view: the board, its verdict, the moves and one panel, all drawn from the state.

import { absence, button, byId, enable, h, show } from "../dom.js";
import { canUndo, get, refresh, update } from "../state.js";
import { drawBoard, moveFocus } from "./board.js";
import { edit, editSquare, setSide } from "./editor.js";
import { advice, play, review } from "./engine.js";
import { actions as evidenceActions, origin, repair } from "./evidence.js";
import { fieldsToShow, lengthOfLine, lineSoFar, movesMade, NO_TRIAL, position, shownLine, wholeLine } from "./line.js";
import { note, openPasted } from "./paste.js";
import { share, actions as shareActions } from "./share.js";
import { verdictOn } from "./verdict.js";

/** @typedef {{ content: import("../dom.js").Child[], marks?: import("./board.js").Marks, notes?: string[] }} Panel */

/** @type {Record<string, () => Panel>} */
const PANELS = { play, advice, review, origin, repair, edit, share };

/** @type {Record<string, string>} */
const TRIALS = { line: "A side line.", found: "A possible game.", repair: "A suggested repair." };

let boardByKeyboard = true;

export function draw() {
  const name = Object.hasOwn(PANELS, get("show")) ? get("show") : "play";
  const whole = wholeLine();
  const here = position();
  const stop = whole.failure?.problem?.moveNumber;
  if (stop && get("written")) {
    // A damaged record is shown as far as it is legal.
    queueMicrotask(() => update({ moves: get("moves").slice(0, 2 * stop - 2) }, { minor: true }));
  }
  const panel = /** @type {() => Panel} */ (PANELS[name])();
  const steps = whole.answer?.steps ?? undefined;
  const made = movesMade();
  const rows = here.answer?.board ?? (steps && (steps[made - 1]?.board ?? whole.answer?.start.board));

  show("verdict", ...(here.answer ? verdictOn(here.answer) : [absence(here, "One moment…")]));
  if (rows || here.failure || !byId("a1")) {
    const legal = name === "edit" ? [] : (here.answer?.legalMoves ?? []);
    drawBoard(rows ?? [".".repeat(64)], legal, lineSoFar().moves.slice(-2), panel.marks ?? {});
  }
  if (steps || whole.failure) drawMoves(steps ?? [], panel.notes ?? []);
  drawControls(name, made);
  show("panel", ...panel.content);
}

/** @type {(steps: import("../api.js").Schemas["Step"][], notes: string[]) => void} */
function drawMoves(steps, notes) {
  const items = steps.map(({ color, move }, index) => {
    const item = button(h("small", {}, index + 1), "jump", index + 1, {
      class: color,
      "aria-current": index + 1 === movesMade(),
      tabindex: -1,
    });
    item.append(move, notes[index] ?? "");
    return h("li", {}, item);
  });
  const trial = get("trial") && `${TRIALS[get("trial")] ?? TRIALS.line} The game is kept.`;
  show("moves", h("p", { class: "quiet" }, trial || (steps.length === 0 && "No moves yet.")), h("ol", {}, ...items));
  const list = byId("moves");
  const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current=true]"));
  if (
    current &&
    (current.offsetTop < list.scrollTop ||
      current.offsetTop + current.offsetHeight > list.scrollTop + list.clientHeight)
  ) {
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}

/** @type {(panel: string, made: number) => void} */
function drawControls(panel, made) {
  show("step", `Move ${made} of ${lengthOfLine()}`);
  for (const id of ["first", "back"]) enable(id, made > 0);
  for (const id of ["forward", "last"]) enable(id, made < lengthOfLine());
  for (const id of ["leave-trial", "keep-trial"]) enable(id, Boolean(get("trial")));
  enable("undo", canUndo());
  for (const tab of byId("tools").children)
    tab.setAttribute("aria-pressed", String(tab.getAttribute("data-value") === panel));
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(panel));
  }
}

/**
 * Acts on the position that was on the board at the time, once it is known, or not at all.
 * @type {(action: (here: import("../api.js").Schemas["ReplayAnswer"]) => unknown) => Promise<void>}
 */
async function onThePosition(action) {
  const asked = location.hash;
  const here = position();
  await here.arrived;
  if (here.answer && asked === location.hash) action(here.answer);
  else refresh();
}

/** @param {number} made */
const jump = (made) => update({ at: made >= lengthOfLine() ? "" : String(Math.max(0, made)) }, { minor: true });

/** @type {(here: import("../api.js").Schemas["ReplayAnswer"], square: string) => void} */
function playOn({ legalMoves, toMove }, square) {
  const legal = legalMoves.includes(square);
  note(legal ? "" : toMove ? `${square} is not a legal move. The marked squares are.` : "The game is over.", true);
  if (legal && shownLine().moves.startsWith(square, 2 * movesMade())) {
    jump(movesMade() + 1);
  } else if (legal) {
    update({
      ...fieldsToShow({ ...lineSoFar(), moves: lineSoFar().moves + square }),
      ...(get("trial") || movesMade() < lengthOfLine() ? {} : { written: "" }),
    });
  }
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  ...evidenceActions,
  ...shareActions,
  open: openPasted,
  jump: (made) => jump(made ? Number(made) : lengthOfLine()),
  step: (by) => jump(movesMade() + Number(by)),
  setSide: (turn) => onThePosition((here) => setSide(here, turn)),
  leaveTrial: () => update(NO_TRIAL),
  keepTrial: () => update({ ...shownLine(), ...NO_TRIAL, written: "" }),
  newGame: () =>
    update(
      { computer: get("computer"), level: get("level"), seed: String(Math.floor(Math.random() * 1e6)) },
      { afresh: true },
    ),
  square(square, _, event) {
    boardByKeyboard = /** @type {MouseEvent} */ (event).detail === 0;
    return onThePosition((here) => (get("show") === "edit" ? editSquare(here, square) : playOn(here, square)));
  },
  /** What is in the box is what the user means, so it is opened first. */
  async show(panel) {
    if (await openPasted()) update({ show: panel }, { minor: true });
  },
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  boardByKeyboard ||= event.key === "Tab";
  if (event.altKey || event.metaKey || /** @type {Element} */ (event.target).matches("input, select, textarea")) return;
  const targets = { ArrowLeft: movesMade() - 1, ArrowRight: movesMade() + 1, Home: 0, End: lengthOfLine() };
  const made = Object.entries(targets).find(([key]) => key === event.key)?.[1];
  if (moveFocus(event, boardByKeyboard)) {
    event.preventDefault();
  } else if (made !== undefined) {
    event.preventDefault();
    jump(made);
  }
}

byId("pasted").addEventListener("paste", () => setTimeout(openPasted));
