// The season: a file, its games and the mends that were kept. A link cannot hold a file, so this is not in the state.

import { ask, countWaiting } from "../api.js";
import { messageOf } from "../dom.js";
import { fieldsOf, linkTo, refresh, visit } from "../state.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {Schemas["AnyGame"] & { mended?: Schemas["Replacement"] }} Game */
/**
 * @typedef {object} Season
 * @property {string} id Tells the links to its games from those to an earlier file's.
 * @property {string} name
 * @property {{ base64: string } | Blob} [file]
 * @property {string} [refusal] Why the file cannot be used.
 * @property {import("../api.js").Failure} [failure] Why the list stopped short, for now.
 * @property {Schemas["AuditAnswer"]} [audit]
 * @property {Game[]} entries As the file has them.
 * @property {Game[]} games With their mends.
 */

const LARGEST = 4 * 1024 * 1024;

/** In base64 a file cannot be mistaken for a request, and mends can go with it. But only this much of it fits. */
const LARGEST_IN_BASE64 = 3_000_000;

/** So many games, with their tags, fit in one answer. */
const GAMES_AT_ONCE = 2_500;

export const MOST_LISTED = 50_000;

/** @type {Season | undefined} */
let season;

/**
 * By the game as it is written. They outlast the file, so that choosing it again, or another by mistake, loses none.
 * @type {Map<string, Game>}
 */
const mends = new Map();

/** @type {WeakSet<Game>} */
const saved = new WeakSet();

export const current = () => season;

/** @type {(id: string, index: number) => Game | undefined} */
export const gameAt = (id, index) => (id === season?.id ? season.games[index - 1] : undefined);

/**
 * Makes a file the season, and shows it.
 * @param {File[]} files
 */
export function receive([file, ...others]) {
  if (!file) return;
  const id = Math.random().toString(36).slice(2, 8);
  season = { id, name: file.name, refusal: refusalOf(file, others.length), entries: [], games: [] };
  visit(linkTo("files", { ...fieldsOf("files"), player: "", only: "", page: "1" }));
  if (!season.refusal) read(season, file);
}

/** @type {(file: File, others: number) => string | undefined} */
function refusalOf({ name, size }, others) {
  if (others > 0) return "Drop one file at a time, or zip them together.";
  if (size > LARGEST) return `${name} is over 4 MiB. Zip it, split it, or use Referee's command line.`;
  return size === 0 ? `${name} is empty.` : undefined;
}

/** @type {(mine: Season, file: File) => Promise<void>} */
async function read(mine, file) {
  countWaiting(1);
  try {
    // A copy, since the browser would refuse to read the file again once it is changed.
    mine.file = file.size > LARGEST_IN_BASE64 ? new Blob([await file.arrayBuffer()]) : { base64: await base64Of(file) };
  } catch {
    mine.refusal = `${file.name} cannot be read. If it is a folder, zip it first.`;
  }
  list(mine);
  countWaiting(-1);
}

/** @type {(file: File) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/s, ""));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

/**
 * Asks an operation about the season's file.
 * @template {"reversi/audit" | "reversi/convert"} Op
 * @param {Season} mine
 * @param {Op} operation
 * @param {Record<string, any>} fields
 */
export const askAbout = ({ file }, operation, fields) =>
  file instanceof Blob
    ? ask(operation, file, { query: `?${new URLSearchParams(fields)}` })
    : ask(operation, { ...file, ...fields });

/** @param {Season} mine */
export const isListed = ({ audit, entries }) =>
  Boolean(audit && entries.length >= Math.min(audit.gameCount, MOST_LISTED));

/**
 * Lists the games that are not listed yet.
 * @param {Season} mine
 */
export async function list(mine) {
  mine.failure = undefined;
  while (mine === season && !mine.refusal && !mine.failure && !isListed(mine)) {
    const page = { includeGames: true, offset: mine.entries.length, limit: GAMES_AT_ONCE };
    const reply = askAbout(mine, "reversi/audit", page);
    refresh();
    await reply.arrived;
    const { answer, failure } = reply;
    if (answer?.games) {
      mine.audit = answer;
      mine.entries.push(...answer.games);
      applyMends(mine);
    } else if (answer || failure?.problem?.status === 400) {
      // A large file goes as it is, and may then be taken for a request.
      mine.refusal = `${mine.name} holds no games in a form that can be read.`;
    } else if (failure?.problem) {
      mine.refusal = `${mine.name}: ${failure.problem.detail}`;
    } else {
      mine.failure = failure;
    }
  }
  refresh();
}

/** @param {Game} entry */
const keyOf = ({ index, blackName, whiteName, date, event, round, start, moves, recorded, tags }) =>
  JSON.stringify([index, blackName, whiteName, date, event, round, start, moves, recorded, tags]);

/** @param {Season} mine */
function applyMends(mine) {
  mine.games = mine.entries.map((entry) => (mends.size > 0 && mends.get(keyOf(entry))) || entry);
}

/**
 * Puts a mend into the season, once the server has found the game sound with it. Resolves to the objection, if any.
 * @param {Game} game
 * @param {{ moves: string, result: string, score: Game["score"] }} mended
 */
export async function mend({ index }, { moves, result, score }) {
  const mine = season;
  const entry = mine?.entries[index - 1];
  if (!entry) return "The season is no longer open.";
  if (mine.file instanceof Blob) return "A file of over 3 MB leaves no room for mends. Zip it, and choose the zip.";
  // A result that is left alone keeps its own wording, and any second result beside it.
  const keepsResult = result === (entry.result ?? "") && entry.code !== "wrong-result";
  const replacement = { index, moves, result: keepsResult ? undefined : result || "*" };
  const trial = { to: "pgn", games: String(index), replace: [replacement], skipFaulty: true };
  const reply = askAbout(mine, "reversi/convert", trial);
  await reply.arrived;
  if (reply.failure?.problem?.field === "replace[0].result") return "Its result cannot be read.";
  const objection = reply.failure ? messageOf(reply.failure) : reply.answer?.skipped[0]?.detail;
  if (objection) return objection;
  const results = keepsResult ? {} : { result: result || null, recorded: result || null };
  const sound = { code: null, detail: null, faultLine: null, moveCount: moves.length / 2 };
  mends.set(keyOf(entry), { ...entry, ...sound, ...results, moves, score, mended: replacement });
  applyMends(mine);
  refresh();
  return undefined;
}

/** @param {number} index */
export function takeBack(index) {
  const entry = season?.entries[index - 1];
  if (season && entry && mends.delete(keyOf(entry))) applyMends(season);
  refresh();
}

/** @param {Game[]} games */
export function markSaved(games) {
  for (const game of games) saved.add(game);
}

addEventListener("beforeunload", (event) => {
  if ([...mends.values()].some((game) => !saved.has(game))) event.preventDefault();
});
