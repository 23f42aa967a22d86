// What the user has changed in the season's games. A mend is kept, and a draft is not yet. Both belong to a game as it
// is written and outlast its file, so that choosing that again, or another by mistake, loses none.

import { lineOfEntry } from "../reversi/record.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("../reversi/changes.js").Version} Version */
/** @typedef {Version & { score: Schemas["Score"] | null, saved?: boolean }} Mend */
/** @typedef {Schemas["AnyGame"] & { mend?: Mend, entry?: Game }} Game With a mend, `entry` is the game as it is written. */

/** @type {Map<string, Mend>} */
const mends = new Map();

/** @type {Map<string, Version>} */
const drafts = new Map();

/** @type {WeakMap<Game, string>} */
const keys = new WeakMap();

/** @param {Game} game */
const keyOf = (game) => keys.get(entryOf(game)) ?? "";

/** @param {Game} game */
export const entryOf = (game) => game.entry ?? game;

/** @type {(game: Game) => Version} */
export const versionOf = (game) => ({ moves: lineOfEntry(game).moves, result: game.result ?? "" });

/** @type {(game: Game, version: Version) => boolean} */
export const differs = (game, { moves, result }) =>
  moves !== versionOf(game).moves || result !== versionOf(game).result;

/**
 * A result that is left alone keeps its own wording, and any second result beside it.
 * @type {(entry: Game, version: Version) => Schemas["Replacement"]}
 */
export function replacementOf(entry, { moves, result }) {
  const keepsResult = result === versionOf(entry).result && entry.code !== "wrong-result";
  return { index: entry.index, moves, result: keepsResult ? undefined : result || "*" };
}

/**
 * A game is known by what it says and not by its place, which changes when a row is added. Twins are told apart by their
 * order, as long as there are as many of them.
 * @param {Game[]} games
 */
export function withTheirMends(games) {
  /** @type {Map<string, Game[]>} */
  const twins = new Map();
  for (const entry of games.map(entryOf)) {
    const { blackName, whiteName, tags, start, moves, recorded } = entry;
    const text = JSON.stringify([blackName, whiteName, tags, start, moves, recorded]);
    const alike = twins.get(text) ?? [];
    alike.push(entry);
    twins.set(text, alike);
  }
  for (const [text, entries] of twins) {
    for (const [place, entry] of entries.entries()) keys.set(entry, `${place} of ${entries.length} ${text}`);
  }
  return games.map(entryOf).map(withItsMend);
}

/** @type {(entry: Game) => Game} */
export function withItsMend(entry) {
  const mend = mends.get(keyOf(entry));
  if (!mend) return entry;
  const { moves, result, score } = mend;
  const recorded = replacementOf(entry, mend).result ? result || null : entry.recorded;
  const sound = { code: null, detail: null, faultLine: null };
  return {
    ...entry,
    ...sound,
    moves,
    moveCount: moves.length / 2,
    result: result || null,
    recorded,
    score,
    mend,
    entry,
  };
}

/** @param {Game} game */
export const draftOf = (game) => drafts.get(keyOf(game));

/** @type {(game: Game, version: Version) => void} */
export function setDraft(game, version) {
  if (differs(game, version) && differs(entryOf(game), version)) drafts.set(keyOf(game), version);
  else drafts.delete(keyOf(game));
}

/** @type {(game: Game, mend: Mend) => void} */
export function setMend(game, mend) {
  drafts.delete(keyOf(game));
  mends.set(keyOf(game), mend);
}

/**
 * Its draft, or else its mend.
 * @param {Game} game
 */
export function dropLatestChange(game) {
  if (!drafts.delete(keyOf(game))) mends.delete(keyOf(game));
}

export const unsavedMends = () => [...mends.values()].filter(({ saved }) => !saved);

addEventListener("beforeunload", (event) => {
  if (unsavedMends().length + drafts.size > 0) event.preventDefault();
});
