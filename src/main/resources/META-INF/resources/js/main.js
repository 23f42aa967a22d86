// Draws the view that the state names, and hands it what the user does.

import { askAgain, countWaiting, dropUnwanted } from "./api.js";
import { byId } from "./dom.js";
import { get, go, number, refresh, undo, update, view, watch } from "./state.js";
import { language, word } from "./words.js";

/** @typedef {(value: string, source: HTMLElement, event: Event) => unknown} Action */
/** @typedef {{ draw: () => void, actions: Record<string, Action>, onKey?: (event: KeyboardEvent) => void }} View */

/**
 * Each is fetched when it is first shown.
 * @type {Record<string, () => Promise<View>>}
 */
const SOURCES = {
  reversi: () => import("./reversi/view.js"),
  files: () => import("./files.js"),
  gestures: () => import("./gestures/view.js"),
};

/** @type {Record<string, Action>} */
const SHARED_ACTIONS = { go, undo, askAgain };

/** @type {Record<string, View>} */
const views = {};

/** @type {(selector: string) => NodeListOf<HTMLInputElement>} */
const all = (selector) => document.querySelectorAll(selector);

/** @param {string} name */
async function load(name) {
  countWaiting(1);
  try {
    views[name] ??= await /** @type {Promise<View>} */ (SOURCES[name]?.());
    refresh();
  } catch {
    // The note on loading stays, with its link.
  }
  countWaiting(-1);
}

function draw() {
  const current = views[view()];
  document.documentElement.lang = language();
  byId("loading").hidden = Boolean(current);
  for (const section of all("section")) section.hidden = !current || section.id !== view();
  for (const link of all("nav a")) link.setAttribute("aria-current", String(link.dataset.value === view()));
  for (const label of all("[data-word]")) {
    const text = word(/** @type {import("./words.js").Word} */ (label.dataset.word));
    if (label.textContent !== text) label.textContent = text;
  }
  for (const control of all(`#${view()} [data-field]`)) {
    // What is being typed is not in the state yet.
    const name = String(control.dataset.field);
    const value = control.type === "number" ? number(name, Number(control.min), Number(control.max)) : get(name);
    if (!control.dataset.typing) control.value = String(value);
  }
  if (current) {
    current.draw();
    dropUnwanted();
  } else {
    load(view());
  }
}

/** @type {(name: string, value: string, source: HTMLElement, event: Event) => unknown} */
const act = (name, value, source, event) =>
  (views[view()]?.actions[name] ?? SHARED_ACTIONS[name])?.(value, source, event);

document.addEventListener("click", (event) => {
  const source = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("[data-do]"));
  if (source && !event.ctrlKey && !event.metaKey && source.getAttribute("aria-disabled") !== "true") {
    event.preventDefault();
    act(String(source.dataset.do), source.dataset.value ?? "", source, event);
  }
});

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

document.addEventListener("keydown", (event) => views[view()]?.onKey?.(event));

// A file may land anywhere: beside its target, the browser would leave the page to open it.
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", async (event) => {
  const dropped = [...(event.dataTransfer?.files ?? [])];
  if (dropped.length > 0) {
    event.preventDefault();
    countWaiting(1);
    go("files");
    await import("./files.js").then((files) => files.receive(dropped)).finally(() => countWaiting(-1));
  }
});

watch(draw);
countWaiting(-1);
