// The one state, which lives in the URL as #view?name=value&…. docs/page.md lists the names, which are permanent.

/** @typedef {Record<string, string>} Fields */
/** @typedef {{ text: string, bad: boolean, retry: string }} Note */
/** @typedef {{ past: string[], secret?: number }} Memory What an entry of the browser's history holds besides its URL. */

/** @type {Record<string, Fields>} */
const DEFAULTS = {
  reversi: { show: "play", level: "5", seed: "0", slips: "3", tool: "black", reviewLevel: "10" },
  files: { to: "same", page: "1", reviewLevel: "8" },
  gestures: { lang: "en", set: "five", against: "computer", to: "3", own: "rock,fire,scissors,sponge,paper,air,water" },
};

/**
 * How a view shows its game. A change in these is no step, and Undo leaves them alone.
 * @type {Record<string, string[]>}
 */
const SETTINGS = {
  reversi: ["show", "level", "reviewLevel", "time", "passes", "slips", "unfinished", "tool", "as", "numbers", "part"],
  files: ["to", "skip", "player", "only", "page", "sort", "reviewLevel"],
  gestures: ["lang", "to"],
};

const MOST_UNDONE = 200;

/** Not read back from the URL, since browsers refuse to change that more than about a hundred times in a row. */
let now = placeOf(location.hash, history.state);

/** @type {Note | undefined} */
let note;

/** @type {() => void} */
let listener = () => {};

/**
 * Where each view was left, so that a look at another loses no game.
 * @type {Record<string, typeof now>}
 */
const left = {};

/**
 * @param {string} link
 * @param {Partial<Memory> | null} [memory]
 */
function placeOf(link, memory) {
  const [, name = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(link) ?? [];
  return {
    link: link || "#reversi",
    name: Object.hasOwn(DEFAULTS, name) ? name : "reversi",
    given: fieldsIn(query),
    past: memory?.past ?? [],
    secret: memory?.secret,
  };
}

/**
 * @param {string} query
 * @returns {Fields}
 */
export function fieldsIn(query) {
  return Object.fromEntries(new URLSearchParams(query));
}

/** @type {(fields: Fields, defaults?: Fields) => string} */
export function queryOf(fields, defaults = {}) {
  const given = Object.entries(fields).filter(([key, value]) => value !== (defaults[key] ?? ""));
  return String(new URLSearchParams(given)).replaceAll("%2C", ",");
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
 * @type {(name: string, values: readonly string[]) => string}
 */
export const oneOf = (name, values) => (values.includes(get(name)) ? get(name) : (DEFAULTS[view()]?.[name] ?? ""));

/** @type {(name: string, fields: Fields) => string} */
export function linkTo(name, fields) {
  const query = queryOf(fields, DEFAULTS[name]);
  return `#${name}${query && `?${query}`}`;
}

/**
 * Changes some fields. That is a step, which can be undone, unless it is `minor` or only of settings.
 * @param {Fields} changes
 */
export function update(changes, { minor = false, afresh = false } = {}) {
  visit(linkTo(view(), { ...(afresh ? {} : fieldsOf()), ...changes }), minor);
}

/** @param {string} name */
export const go = (name) => visit(left[name]?.link ?? `#${name}`);

/** @param {string} link */
export function visit(link, minor = false) {
  const next = successor(link, minor);
  enter(next, next.name !== now.name || next.past !== now.past);
}

/**
 * A pick that the URL must not give away. It can be undone, and lapses when the game changes.
 * @param {number | undefined} value
 */
export const keepSecret = (value) => enter({ ...now, secret: value }, false);

export const secret = () => now.secret;

export const canUndo = () => now.past.length > 0 || now.secret !== undefined;

/** It is a new entry in the browser's history, so Back undoes it. */
export function undo() {
  const link = now.past.at(-1);
  if (now.secret !== undefined) {
    keepSecret(undefined);
  } else if (link) {
    const fields = { ...partOf(placeOf(link), "game"), ...partOf(now, "settings") };
    enter(placeOf(linkTo(view(), fields), { past: now.past.slice(0, -1) }), true);
  }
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
  // An entry has no memory yet if a link has just been followed.
  addEventListener("popstate", () =>
    enter(history.state?.past ? placeOf(location.hash, history.state) : successor(location.hash, false), false),
  );
  enter(now, false);
}

/** Redraws, after something that the state depends on has arrived. */
export const refresh = () => listener();

/** @type {(place: typeof now, part: "game" | "settings") => Fields} */
const partOf = ({ name, given }, part) =>
  Object.fromEntries(Object.entries(given).filter(([key]) => SETTINGS[name]?.includes(key) === (part === "settings")));

/**
 * The place that a link leads to, with the steps that its view has had.
 * @type {(link: string, minor: boolean) => typeof now}
 */
function successor(link, minor) {
  const next = placeOf(link);
  const before = left[next.name] ?? next;
  const [was, is] = [before, next].map((place) => linkTo(place.name, partOf(place, "game")));
  if (was === is) return placeOf(link, before);
  return placeOf(link, { past: minor ? before.past : [...before.past, before.link].slice(-MOST_UNDONE) });
}

/** @type {(place: typeof now, asANewEntry: boolean) => void} */
function enter(place, asANewEntry) {
  now = place;
  left[now.name] = now;
  note = undefined;
  try {
    history[asANewEntry ? "pushState" : "replaceState"]({ past: now.past, secret: now.secret }, "", now.link);
  } catch {
    // The URL catches up at the next change.
  }
  listener();
}
