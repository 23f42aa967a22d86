// Calls the API. Answers are kept by their question, so what is drawn is always about what is asked now.

import { refresh } from "./state.js";

/** @typedef {import("referee").components["schemas"]} Schemas */
/** @typedef {"offline" | "slow" | "busy" | "broken" | "forbidden" | "refused"} Trouble */
/** @typedef {{ trouble: Trouble, problem?: Schemas["Problem"] }} Failure */
/**
 * @template T
 * @typedef {{ answer?: T, failure?: Failure, command: string, arrived: Promise<unknown> }} Reply
 */
/**
 * @typedef {{
 *   "rpsls/round": Schemas["RoundAnswer"], "rpsls/play": Schemas["RoundAnswer"], "rpsls/match": Schemas["MatchAnswer"],
 *   "rpsls/rules": Schemas["RulesAnswer"], "reversi/turn": Schemas["PositionAnswer"],
 *   "reversi/replay": Schemas["ReplayAnswer"], "reversi/audit": Schemas["AuditAnswer"],
 *   "reversi/convert": Schemas["ConvertAnswer"], "reversi/evaluate": Schemas["EvaluateAnswer"],
 *   "reversi/review": Schemas["ReviewAnswer"], "reversi/repair": Schemas["RepairAnswer"],
 *   "reversi/reconstruct": Schemas["ReconstructAnswer"],
 * }} Answers
 */

/** Longer than the largest budget and a cold start together. */
const TIME_OUT_MS = 20_000;
const MOST_KEPT = 500;

/** @type {Map<string, { reply: Reply<any>, stop: AbortController }>} */
const kept = new Map();

/** @type {Set<string>} */
const wanted = new Set();

/** @param {number} change */
export function countWaiting(change) {
  document.body.dataset.waiting = String(Number(document.body.dataset.waiting) + change);
}

/** @param {string} path */
export const urlOf = (path) => new URL(`v1/${path}`, document.baseURI);

/** @param {string} text */
export const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @type {(operation: string, request: object) => string} */
export const commandFor = (operation, request) => `curl ${urlOf(operation)} -d ${quoted(JSON.stringify(request))}`;

/**
 * Asks once. The reply is filled in when it has `arrived`, with an answer or a failure.
 * @template {keyof Answers} Op
 * @param {Op} operation
 * @param {object} request sent as JSON, unless it is a file
 * @returns {Reply<Answers[Op]>}
 */
export function ask(operation, request, { query = "", stop = new AbortController() } = {}) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(TIME_OUT_MS)]);
  countWaiting(1);
  /** @type {Reply<Answers[Op]>} */
  const reply = {
    command: commandFor(operation, request),
    arrived: fetch(urlOf(operation + query), { method: "POST", body, signal })
      .then(read)
      .catch((error) => ({ failure: { trouble: error.name === "TimeoutError" ? "slow" : "offline" } }))
      .then((outcome) => {
        Object.assign(reply, outcome);
        // Only after whoever waits for this has asked the next thing.
        setTimeout(() => countWaiting(-1));
      }),
  };
  return reply;
}

/**
 * The reply to a question so far. If it is new it is asked, and the page is drawn again when it arrives.
 * @template {keyof Answers} Op
 * @param {Op} operation
 * @param {object} request
 * @returns {Reply<Answers[Op]>}
 */
export function known(operation, request) {
  const key = operation + JSON.stringify(request);
  wanted.add(key);
  const stop = new AbortController();
  const entry = kept.get(key) ?? { reply: ask(operation, request, { stop }), stop };
  if (!kept.has(key)) {
    kept.set(key, entry);
    entry.reply.arrived.then(() => stop.signal.aborted || refresh());
  }
  return entry.reply;
}

/** After a drawing: hangs up on the questions that it no longer had, and forgets failures that it did not show. */
export function dropUnwanted() {
  for (const [key, { reply, stop }] of kept) {
    if (!wanted.has(key) && (!reply.answer || kept.size > MOST_KEPT)) {
      stop.abort();
      kept.delete(key);
    }
  }
  wanted.clear();
}

export function askAgain() {
  for (const [key, { reply }] of kept) {
    if (reply.failure) kept.delete(key);
  }
  refresh();
}

/** @param {Response} response */
async function read(response) {
  const text = await response.text();
  const type = response.headers.get("Content-Type") ?? "";
  if (response.ok && type.startsWith("application/json")) return { answer: JSON.parse(text) };
  // A file that is converted as it is comes back as the file itself.
  if (response.ok && /^text\/(plain|csv)/.test(type)) return { answer: { text } };
  if (response.status === 429 || response.status === 503) return { failure: { trouble: "busy" } };
  if (response.status === 403) return { failure: { trouble: "forbidden" } };
  const refused = response.status < 500 && type.startsWith("application/problem+json");
  return { failure: refused ? { trouble: "refused", problem: JSON.parse(text) } : { trouble: "broken" } };
}
