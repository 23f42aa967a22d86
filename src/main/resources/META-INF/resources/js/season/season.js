// The season: a file, its games and their standings. A link cannot hold a file, so this is not in the state.

import { numberIn } from "../api.js";
import { fieldsOf, linkTo, refresh, visit } from "../state.js";
import { dropLatestChange, entryOf, replacementOf, setDraft, setMend, withItsMend, withTheirMends } from "./mends.js";
import { areAlike, hasRoomForMends, NO_ROOM_FOR_MENDS, send, uploadOf, uploadOfText } from "./upload.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("./mends.js").Game} Game */
/** @typedef {import("./upload.js").Upload} Upload */
/** @typedef {{ encoding: string, roles: Map<string, string> }} Hints How the user says that it is read. Roles go by header. */
/** @typedef {{ brightwell: string, withdrawn: string[], imposed: string }} Terms Where empty, the file's own. */
/**
 * @typedef {object} Season
 * @property {string} id Tells the links to its games from those to another file's.
 * @property {Upload} upload
 * @property {Hints} hints
 * @property {Terms} terms
 * @property {Game[]} games
 * @property {Schemas["AuditAnswer"]} [audit]
 * @property {import("../api.js").Failure} [failure] Why the list stopped short.
 * @property {import("../api.js").Reply<Schemas["StandingsAnswer"]>} [standings] Of the games with their mends.
 */

/** So many games, with their tags, fit in one answer. */
const GAMES_AT_ONCE = 2_500;

export const MOST_LISTED = 50_000;

/** @type {Season | undefined} */
let season;

/**
 * What was chosen last, or why it cannot be sent. It takes the season's place only once it has been read.
 * @type {Season | string | undefined}
 */
let offer;

/** @type {Season | undefined} */
let earlier;

export const current = () => season;

export const offered = () => offer;

export const replaced = () => earlier;

/** @type {(id: string, index: number) => Game | undefined} */
export const gameAt = (id, index) => (id === season?.id ? season.games[index - 1] : undefined);

/** @param {File[]} files */
export async function receive([file, ...others]) {
  if (file) take(others.length > 0 ? "Drop one file at a time, or zip them together." : await uploadOf(file));
}

/** @param {string} text */
export const receiveText = (text) => take(uploadOfText(text));

/** @param {Upload | string} upload */
function take(upload) {
  offer = typeof upload === "string" ? upload : undefined;
  if (typeof upload !== "string") open(upload);
  visit(linkTo("files", { ...fieldsOf("files"), page: "1" }));
}

/** @param {Upload} upload */
function open(upload) {
  if (season && areAlike(season.upload, upload)) return;
  if (earlier && areAlike(earlier.upload, upload)) return switchBack();
  // A director saves the file again after each round, though perhaps in another encoding.
  const before = season?.upload.name === upload.name && "base64" in upload.content ? season : undefined;
  read(upload, { encoding: "", roles: new Map(before?.hints.roles) }, before?.terms);
}

/** @type {(upload: Upload, hints: Hints, terms?: Terms) => void} */
export function read(upload, hints, terms = { brightwell: "", withdrawn: [], imposed: "" }) {
  offer = { id: Math.random().toString(36).slice(2, 8), upload, hints, terms, games: [] };
  list(offer);
}

export function dropOffer() {
  offer = undefined;
  refresh();
}

export function switchBack() {
  if (earlier) [season, earlier, offer] = [earlier, season, undefined];
  resume();
}

/** Asks for whatever is still missing. */
export function resume() {
  const mine = typeof offer === "object" && !offer.failure?.problem ? offer : season;
  if (mine) list(mine);
}

/** @type {(mine: Season, fields?: object) => object} */
export function withHints({ hints: { encoding, roles } }, fields) {
  const columns = [...roles].flatMap(([header, role]) => (role ? `${role}=${header}` : [])).join(",");
  return { encoding: encoding || undefined, columns: columns || undefined, ...fields };
}

/** @param {Season} mine */
export const isListed = ({ audit, games }) => Boolean(audit && games.length >= Math.min(audit.gameCount, MOST_LISTED));

/** @param {Season} mine */
async function list(mine) {
  mine.failure = undefined;
  while ((mine === offer || mine === season) && !mine.failure && !isListed(mine)) {
    const offset = mine.games.length;
    const page = withHints(mine, { includeGames: true, offset, limit: GAMES_AT_ONCE });
    const reply = send(mine.upload, "reversi/audit", page);
    refresh();
    await reply.arrived;
    const { answer, failure } = reply;
    // A large file goes as it is, and may then be taken for a batch.
    mine.failure = answer?.games ? undefined : (failure ?? { trouble: "tooLarge" });
    if (!answer?.games) break;
    mine.audit = answer;
    mine.games = withTheirMends([...mine.games.slice(0, offset), ...answer.games]);
    if (mine === offer) [season, earlier, offer] = [mine, season?.upload === mine.upload ? earlier : season, undefined];
  }
  if (mine === season && isListed(mine)) takeInMends(mine);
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
export function standingsRequest(mine) {
  const { brightwell, withdrawn } = mine.terms;
  return withHints(mine, {
    brightwell: numberIn(brightwell),
    // In a query, a comma would part the name.
    withdrawn: withdrawn.length > 0 ? withdrawn.map((name) => name.replaceAll(",", " ")) : undefined,
    ...(hasRoomForMends(mine.upload) && mendsOf(mine)),
  });
}

/** @param {Season} mine */
function takeInMends(mine) {
  mine.games = mine.games.map(entryOf).map(withItsMend);
  rank(mine);
}

/** @param {Season} mine */
function rank(mine) {
  if (!isListed(mine)) return;
  mine.standings = send(mine.upload, "reversi/standings", standingsRequest(mine));
  mine.standings.arrived.then(refresh);
  refresh();
}

/** @param {Partial<Terms>} changes */
export function setTerms(changes) {
  if (!season) return;
  season.terms = { ...season.terms, ...changes };
  if (!("imposed" in changes)) rank(season);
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
  if (!season || !hasRoomForMends(season.upload)) return { objection: NO_ROOM_FOR_MENDS };
  const trial = { to: "pgn", games: String(entry.index), replace: [replacementOf(entry, version)], skipFaulty: true };
  const reply = send(season.upload, "reversi/convert", withHints(season, trial));
  await reply.arrived;
  const { answer, failure } = reply;
  if (failure?.problem?.field === "replace[0].result") return { objection: "Its result cannot be read." };
  if (failure?.problem) return { objection: "Its moves cannot be read." };
  if (!answer || answer.skippedCount > 0) return { failure, objection: answer?.skipped[0]?.detail };
  setMend(game, { ...version, score });
  takeInMends(season);
  return {};
}

/** @param {number} index */
export function takeBack(index) {
  const game = season?.games[index - 1];
  if (!season || !game) return;
  dropLatestChange(game);
  takeInMends(season);
}
