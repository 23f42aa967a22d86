// The season: a file and its games. A link cannot hold a file, so this is not in the state.

import { ask, countWaiting } from "../api.js";
import { fieldsOf, linkTo, refresh, visit } from "../state.js";
import { dropLatestChange, entryOf, replacementOf, setDraft, setMend, withItsMend } from "./mends.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("./mends.js").Game} Game */
/**
 * @typedef {object} Season
 * @property {string} id Tells the links to its games from those to an earlier file's.
 * @property {string} name
 * @property {{ base64: string } | Blob} [file]
 * @property {string} [refusal] Why the file cannot be used.
 * @property {import("../api.js").Failure} [failure] Why the list stopped short, for now.
 * @property {Schemas["AuditAnswer"]} [audit]
 * @property {Game[]} games
 * @property {import("../api.js").Reply<Schemas["StandingsAnswer"]>} [standings] Of the games with their mends.
 */

const LARGEST = 4 * 1024 * 1024;

/** In base64 a file cannot be mistaken for a request, and mends can go with it. But only this much of it fits. */
const LARGEST_IN_BASE64 = 3_000_000;

export const NO_ROOM_FOR_MENDS = "A file of over 3 MB leaves no room for mends. Zip it, and choose the zip.";

/** So many games, with their tags, fit in one answer. */
const GAMES_AT_ONCE = 2_500;

export const MOST_LISTED = 50_000;

/** @type {Season | undefined} */
let season;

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
  season = { id, name: file.name, refusal: refusalOf(file, others.length), games: [] };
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
 * @template {"reversi/audit" | "reversi/convert" | "reversi/standings"} Op
 * @param {Season} mine
 * @param {Op} operation
 * @param {Record<string, any>} fields
 */
export const askAbout = ({ file }, operation, fields) =>
  file instanceof Blob
    ? ask(operation, file, { query: `?${new URLSearchParams(fields)}` })
    : ask(operation, { ...file, ...fields });

/** @param {Season} mine */
export const hasRoomForMends = ({ file }) => !(file instanceof Blob);

/** @param {Season} mine */
export const isListed = ({ audit, games }) => Boolean(audit && games.length >= Math.min(audit.gameCount, MOST_LISTED));

/**
 * Lists the games that are not listed yet, and then asks for the standings.
 * @param {Season} mine
 */
export async function list(mine) {
  mine.failure = undefined;
  while (mine === season && !mine.refusal && !mine.failure && !isListed(mine)) {
    const page = { includeGames: true, offset: mine.games.length, limit: GAMES_AT_ONCE };
    const reply = askAbout(mine, "reversi/audit", page);
    refresh();
    await reply.arrived;
    const { answer, failure } = reply;
    if (answer?.games) {
      mine.audit = answer;
      mine.games = [...mine.games, ...answer.games.map(withItsMend)];
    } else if (answer || failure?.problem?.status === 400) {
      // A large file goes as it is, and may then be taken for a request.
      mine.refusal = `${mine.name} holds no games in a form that can be read.`;
    } else if (failure?.problem) {
      mine.refusal = `${mine.name}: ${failure.problem.detail}`;
    } else {
      mine.failure = failure;
    }
  }
  if (mine === season && isListed(mine)) rank(mine);
  refresh();
}

/**
 * The field that has the server take the games with their mends.
 * @param {Season} mine
 */
export function mendsOf({ games }) {
  const replace = games.flatMap((game) => (game.mend ? replacementOf(entryOf(game), game.mend) : []));
  return replace.length > 0 ? { replace } : {};
}

/** @param {Season} mine */
function rank(mine) {
  mine.standings = askAbout(mine, "reversi/standings", hasRoomForMends(mine) ? mendsOf(mine) : {});
  mine.standings.arrived.then(refresh);
}

/** @param {Game} entry */
function redo(entry) {
  if (!season) return;
  season.games = season.games.map((game) => (entryOf(game) === entry ? withItsMend(entry) : game));
  rank(season);
  refresh();
}

/**
 * Puts a mend into the season, once the server has found the game sound with it. Until then it is a draft.
 * @param {Game} game
 * @param {import("../reversi/changes.js").Version} version
 * @param {Game["score"]} score
 * @returns {Promise<{ objection?: string, failure?: import("../api.js").Failure }>}
 */
export async function mend(game, version, score) {
  const entry = entryOf(game);
  setDraft(game, version);
  if (!season || !hasRoomForMends(season)) return { objection: NO_ROOM_FOR_MENDS };
  const trial = { to: "pgn", games: String(entry.index), replace: [replacementOf(entry, version)], skipFaulty: true };
  const reply = askAbout(season, "reversi/convert", trial);
  await reply.arrived;
  const { answer, failure } = reply;
  if (failure?.problem?.field === "replace[0].result") return { objection: "Its result cannot be read." };
  if (failure?.problem) return { objection: "Its moves cannot be read." };
  if (!answer || answer.skippedCount > 0) return { failure, objection: answer?.skipped[0]?.detail };
  setMend(game, { ...version, score });
  redo(entry);
  return {};
}

/** @param {number} index */
export function takeBack(index) {
  const game = season?.games[index - 1];
  if (!game) return;
  dropLatestChange(game);
  redo(entryOf(game));
}
