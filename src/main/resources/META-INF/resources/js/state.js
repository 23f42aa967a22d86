// The one state, which lives in the URL as #view?name=value&…. docs/page.md lists the names, which are permanent.

/** @typedef {Record<string, string>} Fields */

/** @type {Record<string, Fields>} */
const DEFAULTS = {
  reversi: { show: "play", level: "5", seed: "0", slips: "3", tool: "black" },
  files: { to: "pgn" },
  gestures: { lang: "en", set: "five", against: "computer", to: "3", own: "rock,fire,scissors,sponge,paper,air,water" },
};

/** @type {() => void} */
let listener = () => {};

/**
 * Where each view was left, so that a look at another loses no game.
 * @type {Fields}
 */
const left = {};

const parts = () => /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];

export const view = () => (Object.hasOwn(DEFAULTS, parts()[1] ?? "") ? String(parts()[1]) : "reversi");

/** @param {string} name */
export const get = (name) => new URLSearchParams(parts()[2]).get(name) ?? DEFAULTS[view()]?.[name] ?? "";

/**
 * A whole number, kept within its bounds whatever a link says.
 * @type {(name: string, min: number, max: number) => number}
 */
export const number = (name, min, max) => Math.max(min, Math.min(max, Number.parseInt(get(name), 10) || 0));

/** @type {(name: string, fields: Fields) => string} */
export function linkTo(name, fields) {
  const given = Object.entries(fields).filter(([key, value]) => value !== (DEFAULTS[name]?.[key] ?? ""));
  const query = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return `#${name}${query && `?${query}`}`;
}

/**
 * Changes some fields. Each change is a step in the browser's history, and so can be undone, unless it is `minor`.
 * @param {Fields} changes
 */
export function update(changes, { minor = false, afresh = false } = {}) {
  const kept = afresh ? {} : Object.fromEntries(new URLSearchParams(parts()[2]));
  visit(linkTo(view(), { ...kept, ...changes }), minor);
}

/** @param {string} name */
export const go = (name) => visit(left[name] ?? `#${name}`, false);

export const canUndo = () => stepsBack() > 0;

export function undo() {
  if (canUndo()) history.back();
}

/** @param {() => void} onChange */
export function watch(onChange) {
  listener = () => {
    left[view()] = location.hash || "#reversi";
    onChange();
  };
  addEventListener("popstate", listener);
  listener();
}

/** Redraws, after something that the state depends on has arrived. */
export const refresh = () => listener();

const stepsBack = () => Number(history.state?.stepsBack ?? 0);

/** @type {(hash: string, minor: boolean) => void} */
function visit(hash, minor) {
  if (minor || hash === location.hash) {
    history.replaceState(history.state, "", hash);
  } else {
    history.pushState({ stepsBack: hash.startsWith(`#${view()}`) ? stepsBack() + 1 : 0 }, "", hash);
  }
  listener();
}
