// The one state, which lives in the URL as #view?name=value&…. docs/page.md lists the names, which are permanent.

/** @typedef {Record<string, string>} Fields */
/** @typedef {{ text: string, bad: boolean, retry: string }} Note */

/** @type {Record<string, Fields>} */
const DEFAULTS = {
  reversi: { show: "play", level: "5", seed: "0", slips: "3", tool: "black", reviewLevel: "10" },
  files: { to: "pgn", page: "1", reviewLevel: "8" },
  gestures: { lang: "en", set: "five", against: "computer", to: "3", own: "rock,fire,scissors,sponge,paper,air,water" },
};

/** Not read back from the URL, since browsers refuse to change that more than about a hundred times in a row. */
let now = parse(location.hash);

/** @type {Note | undefined} */
let note;

/** @type {() => void} */
let listener = () => {};

/**
 * Where each view was left, so that a look at another loses no game.
 * @type {Record<string, typeof now>}
 */
const left = {};

/** @param {string} link */
function parse(link) {
  const [, name = "", query] = /^#?([^?]*)\??(.*)$/s.exec(link) ?? [];
  return {
    link: link || "#reversi",
    name: Object.hasOwn(DEFAULTS, name) ? name : "reversi",
    given: /** @type {Fields} */ (Object.fromEntries(new URLSearchParams(query))),
  };
}

export const view = () => now.name;

/** The fields that a view has now, or had when it was left. */
export const fieldsOf = (name = view()) => left[name]?.given ?? {};

/** @param {string} name */
export const get = (name) => fieldsOf()[name] ?? DEFAULTS[view()]?.[name] ?? "";

/**
 * A whole number, kept within its bounds whatever a link says.
 * @type {(name: string, min: number, max: number) => number}
 */
export const number = (name, min, max) => Math.max(min, Math.min(max, Number.parseInt(get(name), 10) || 0));

/**
 * One of these values, or else the field's default.
 * @type {(name: string, values: string[]) => string}
 */
export const oneOf = (name, values) => (values.includes(get(name)) ? get(name) : (DEFAULTS[view()]?.[name] ?? ""));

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
  visit(linkTo(view(), { ...(afresh ? {} : fieldsOf()), ...changes }), minor);
}

/** @param {string} name */
export const go = (name) => visit(left[name]?.link ?? `#${name}`);

/** @param {string} link */
export function visit(link, minor = false) {
  const before = view();
  const replaces = minor || link === now.link;
  now = parse(link);
  try {
    if (replaces) history.replaceState({ stepsBack: stepsBack() }, "", link);
    else history.pushState({ stepsBack: view() === before ? stepsBack() + 1 : 0 }, "", link);
  } catch {
    // The URL catches up at the next change.
  }
  changed();
}

/**
 * A step that the URL must not give away. It can be undone like any other, and lapses with the next.
 * @param {number} value
 */
export function keepSecret(value) {
  history.pushState({ stepsBack: stepsBack() + 1, secret: value }, "");
  changed();
}

/** @returns {number | undefined} */
export const secret = () => history.state?.secret;

export const canUndo = () => stepsBack() > 0;

export function undo() {
  if (canUndo()) history.back();
}

/**
 * Says something about the last thing that was done. It lapses when the state changes.
 * @param {string} text
 * @param {string} retry the action that tries it again, if that may help
 */
export function tell(text, bad = false, retry = "") {
  note = { text, bad, retry };
  listener();
}

export const told = () => note;

/** @param {() => void} onChange */
export function watch(onChange) {
  listener = onChange;
  addEventListener("popstate", () => {
    now = parse(location.hash);
    changed();
  });
  changed();
}

/** Redraws, after something that the state depends on has arrived. */
export const refresh = () => listener();

const stepsBack = () => Number(history.state?.stepsBack ?? 0);

function changed() {
  left[view()] = now;
  note = undefined;
  listener();
}
