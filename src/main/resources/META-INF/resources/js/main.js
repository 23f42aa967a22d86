// Draws the view that the state names, and hands it what the user does.

import { askAgain, countWaiting, dropUnwanted, isOutOfReach, restAfter } from "./api.js";
import { all, byId, setValue } from "./dom.js";
import * as gestures from "./gestures/view.js";
import { inTurn, withdrawAll, withdrawLast } from "./queue.js";
import * as reversi from "./reversi/view.js";
import { receive } from "./season/season.js";
import * as files from "./season/view.js";
import { get, go, number, oneOf, refresh, tell, undo, update, view, watch } from "./state.js";
import { language, word } from "./words.js";

/** @typedef {(value: string, source: HTMLElement, event: Event) => unknown} Action */
/**
 * @typedef {object} View
 * @property {() => void} draw Shows the state, and never changes it.
 * @property {Record<string, Action>} actions
 * @property {() => void} [advance] Before each drawing, makes the changes that no click asks for.
 * @property {() => void} [enter] Runs once the view has been drawn in place of another.
 * @property {(event: KeyboardEvent) => void} [onKey]
 */

/** @type {Record<string, View>} */
const VIEWS = { reversi, files, gestures };

/** @type {Record<string, Action>} */
const SHARED_ACTIONS = {
  askAgain() {
    tell("");
    askAgain();
  },
  go: (name) => inTurn(() => go(name)),
  undo: () => (withdrawLast() ? tell("") : undo()),
};

const REST_MS = 250;

/** Longer than a held key takes to start repeating. */
const KEY_DOWN_REST_MS = 800;

/** A field that is left by a click changes at the press, and must not move the button before the release. */
let pressing = false;

const current = () => /** @type {View} */ (VIEWS[view()]);

function draw() {
  const entered = byId(view()).hidden;
  const focused = document.activeElement;
  const purpose = focused?.getAttribute("data-do");
  document.documentElement.lang = language();
  for (const section of all("section")) section.hidden = section.id !== view();
  for (const link of all("nav a")) link.setAttribute("aria-current", String(link.dataset.value === view()));
  for (const label of all("[data-word]")) {
    const text = word(/** @type {import("./words.js").Word} */ (label.dataset.word));
    if (label.textContent !== text) label.textContent = text;
  }
  current().draw();
  for (const control of all(`#${view()} [data-field]`)) setValue(control, stateOf(control));
  dropUnwanted();
  if (focused && (!focused.checkVisibility() || focused.getAttribute("data-do") !== purpose)) {
    all(`#${view()} .anchor`)[0]?.focus({ preventScroll: true });
  }
  if (entered) {
    scrollTo(0, 0);
    current().enter?.();
  }
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function stateOf(control) {
  const name = String(control.dataset.field);
  if (control instanceof HTMLSelectElement) {
    const offered = [...control.options].map((option) => option.value);
    return oneOf(name, offered);
  }
  return control.type === "number" ? String(number(name, Number(control.min), Number(control.max))) : get(name);
}

/** @type {(name: string, value: string, source: HTMLElement, event: Event) => unknown} */
const act = (name, value, source, event) => (current().actions[name] ?? SHARED_ACTIONS[name])?.(value, source, event);

document.addEventListener("click", (event) => {
  const source = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("[data-do]"));
  if (source && !event.ctrlKey && !event.metaKey && source.getAttribute("aria-disabled") !== "true") {
    event.preventDefault();
    restAfter(REST_MS);
    act(String(source.dataset.do), source.dataset.value ?? "", source, event);
  }
});

document.addEventListener("mousedown", ({ target, button }) => {
  pressing = button === 0 && target instanceof Element && Boolean(target.closest("[data-do], a"));
});

for (const type of ["mouseup", "dragend", "contextmenu"]) {
  document.addEventListener(type, () => {
    if (pressing) setTimeout(refresh);
    pressing = false;
  });
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement) target.dataset.typing = "yes";
});

document.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLElement) delete target.dataset.typing;
});

document.addEventListener("change", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  delete control.dataset.typing;
  if (control.dataset.change) {
    act(control.dataset.change, control.value, control, event);
  } else if (control.dataset.field) {
    update({ [control.dataset.field]: control.value });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key.startsWith("Arrow")) restAfter(KEY_DOWN_REST_MS);
  current().onKey?.(event);
});

document.addEventListener("keyup", () => restAfter(REST_MS));

// A file may land anywhere: beside its target, the browser would leave the page to open it.
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const dropped = [...(event.dataTransfer?.files ?? [])];
  if (dropped.length > 0) {
    event.preventDefault();
    inTurn(() => receive(dropped));
  }
});

// Whoever comes back to the page may have mended the line, or started the server.
for (const type of ["online", "focus"]) addEventListener(type, () => isOutOfReach() && askAgain());

addEventListener("popstate", withdrawAll);
history.scrollRestoration = "manual";
byId("loading").hidden = true;
watch(() => {
  current().advance?.();
  if (!pressing) draw();
});
countWaiting(-1);
