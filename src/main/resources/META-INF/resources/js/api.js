// Calls the API. Answers are kept by their question, so what is drawn is always about what is asked now.

import { refresh, tell, told } from "./state.js";

/** @typedef {import("referee").components["schemas"]} Schemas */
/** @typedef {"offline" | "slow" | "busy" | "broken" | "forbidden" | "tooLarge" | "refused"} Trouble */
/** @typedef {{ trouble: Trouble, problem?: Schemas["Problem"] }} Failure With a problem, asking again is of no use. */
/**
 * @template T
 * @typedef {{ answer?: T, failure?: Failure, command: string, arrived: Promise<unknown> }} Reply
 */
/**
 * @typedef {{
 *   "rpsls/play": Schemas["RoundAnswer"], "rpsls/match": Schemas["MatchAnswer"], "rpsls/rules": Schemas["RulesAnswer"],
 *   "reversi/turn": Schemas["PositionAnswer"], "reversi/replay": Schemas["ReplayAnswer"],
 *   "reversi/audit": Schemas["AuditAnswer"], "reversi/convert": Schemas["ConvertAnswer"],
 *   "reversi/evaluate": Schemas["EvaluateAnswer"], "reversi/review": Schemas["ReviewAnswer"],
 *   "reversi/repair": Schemas["RepairAnswer"], "reversi/reconstruct": Schemas["ReconstructAnswer"],
 *   "reversi/picture": Schemas["PictureAnswer"], "reversi/standings": Schemas["StandingsAnswer"],
 *   "reversi/batch": (Schemas["ReviewAnswer"] | { error: Schemas["Problem"] })[],
 * }} Answers
 */

/** Longer than the largest budget and a cold start together. */
const TIME_OUT_MS = 20_000;

/** A line of 128 kbit/s, which a file gets the time for. */
const SLOWEST_BYTES_PER_MS = 16;

/** The pauses after which a busy server is asked again. */
const RETRIES_MS = [600, 1200, 2400];

/** The others wait until the user rests, since the server allows only a few of them a second. */
const ASKED_AT_ONCE = /^rpsls|replay$/;

const MOST_KEPT = 500;

/** @type {Record<number, Trouble>} */
const TROUBLES = { 403: "forbidden", 408: "slow", 413: "tooLarge", 429: "busy", 503: "busy", 504: "slow" };

/** @type {Map<string, { operation: string, request: any, reply: Reply<any>, stop: AbortController }>} */
const kept = new Map();

/** @type {Set<string>} */
const wanted = new Set();

let restsAt = 0;

/** When the server was last out of reach, or 0 if it has answered since. */
let lostAt = 0;

export const isOutOfReach = () => lostAt > 0;

/** @param {number} change */
export function countWaiting(change) {
  document.body.dataset.waiting = String(Number(document.body.dataset.waiting) + change);
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Takes the user to be resting if nothing else happens for so long.
 * @param {number} ms
 */
export function restAfter(ms) {
  restsAt = performance.now() + ms;
}

/** @param {string} path */
export const urlOf = (path) => new URL(`v1/${path}`, document.baseURI);

/** @param {string} text */
export const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** @type {(operation: string, request: object) => string} */
export const commandFor = (operation, request) => `curl ${urlOf(operation)} -d ${quoted(JSON.stringify(request))}`;

/**
 * A number as it was typed. Anything else goes as text, for the server to refuse.
 * @param {string} text
 */
export const numberIn = (text) => (!text ? undefined : Number.isFinite(Number(text)) ? Number(text) : text);

/**
 * Asks now, and keeps nothing. The reply is filled in when it has `arrived`, with an answer or a failure.
 * @template {keyof Answers} Op
 * @param {Op} operation
 * @param {object} request sent as JSON, unless it is a file
 * @returns {Reply<Answers[Op]>}
 */
export function ask(operation, request, { query = "", stop = new AbortController(), atRest = false } = {}) {
  countWaiting(1);
  /** @type {Reply<Answers[Op]>} */
  const reply = {
    get command() {
      return commandFor(operation, request);
    },
    arrived: persist(urlOf(operation + query), request, stop.signal, atRest).then((outcome) => {
      Object.assign(reply, outcome);
      // Only after whoever waits for this has asked the next thing.
      setTimeout(() => countWaiting(-1));
    }),
  };
  return reply;
}

/**
 * What kept any of these from being judged. A refusal is a judgement too.
 * @param {Reply<unknown>[]} replies
 */
export const troubleAmong = (replies) => replies.find(({ failure }) => failure && !failure.problem)?.failure;

/**
 * Whether asking again may help.
 * @param {Failure} failure
 */
export const mayPass = ({ problem, trouble }) => !problem && trouble !== "tooLarge";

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
  const entry = kept.get(key);
  if (entry) return entry.reply;
  const stop = new AbortController();
  const reply = ask(operation, request, { stop, atRest: !ASKED_AT_ONCE.test(operation) });
  kept.set(key, { operation, request, reply, stop });
  reply.arrived.then(() => stop.signal.aborted || refresh());
  return reply;
}

/**
 * The answers that are kept for an operation, to show while a better one is on its way.
 * @template {keyof Answers} Op
 * @param {Op} operation
 * @returns {{ request: Record<string, unknown>, answer: Answers[Op] }[]}
 */
export const remembered = (operation) =>
  [...kept.values()]
    .filter((entry) => entry.operation === operation && entry.reply.answer)
    .map(({ request, reply }) => ({ request, answer: reply.answer }));

/** After a drawing: hangs up on the questions that it no longer had, and forgets the failures that it did not show. */
export function dropUnwanted() {
  for (const [key, { reply, stop }] of kept) {
    if (!wanted.has(key) && (!(reply.answer || reply.failure?.problem) || kept.size > MOST_KEPT)) {
      stop.abort();
      kept.delete(key);
    }
  }
  wanted.clear();
}

export function askAgain() {
  for (const [key, { reply }] of kept) {
    if (reply.failure && !reply.failure.problem) kept.delete(key);
  }
  refresh();
}

/** @type {(url: URL, request: object, stop: AbortSignal, atRest: boolean) => Promise<{ failure?: Failure }>} */
async function persist(url, request, stop, atRest) {
  while (atRest && !stop.aborted && performance.now() < restsAt) await pause(25);
  let outcome = await send(url, request, stop);
  for (const ms of RETRIES_MS) {
    if (outcome.failure?.trouble !== "busy") break;
    // By chance, so that a class of thirty does not come back all at once.
    await pause(ms * (1 + Math.random() / 4));
    outcome = await send(url, request, stop);
  }
  return outcome;
}

/** @type {(url: URL, request: object, stop: AbortSignal) => Promise<{ answer?: unknown, failure?: Failure }>} */
async function send(url, request, stop) {
  const body = new Blob([request instanceof Blob ? request : JSON.stringify(request)]);
  const signal = AbortSignal.any([
    stop,
    AbortSignal.timeout(TIME_OUT_MS + Math.round(body.size / SLOWEST_BYTES_PER_MS)),
  ]);
  // A gateway would decode any type of text as UTF-8, and so spoil a file in another encoding.
  const isFile = request instanceof Blob || "base64" in request;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const sentAt = performance.now();
  try {
    stop.throwIfAborted();
    const outcome = await read(await fetch(url, { method: "POST", headers, body, signal }));
    if (isOutOfReach() && sentAt > lostAt) recover();
    return outcome;
  } catch {
    if (!signal.aborted) lostAt = performance.now();
    return { failure: { trouble: signal.reason?.name === "TimeoutError" ? "slow" : "offline" } };
  }
}

/** What was said while the server was away no longer holds. */
function recover() {
  lostAt = 0;
  if (told()?.bad) tell("");
  askAgain();
}

/**
 * @param {Response} response
 * @returns {Promise<{ answer?: unknown, failure?: Failure }>}
 */
async function read(response) {
  const text = await response.text();
  const type = response.headers.get("Content-Type") ?? "";
  if (response.ok && type.startsWith("application/json")) return { answer: JSON.parse(text) };
  // A file that is converted as it is comes back as the file itself, with the rest of the answer in headers.
  if (response.ok && /^text\/(plain|csv)/.test(type)) {
    /** @param {string} name */
    const header = (name) => response.headers.get(`Referee-${name}`) ?? "";
    const indexes = header("Skipped").split(",").filter(Boolean);
    const skipped = indexes.map((index) => ({ index: Number(index), detail: "" }));
    return { answer: { text, skipped, skippedCount: Number(header("Skipped-Count")), notes: [header("Notes")] } };
  }
  const trouble = TROUBLES[response.status];
  const refused = !trouble && response.status < 500 && type.startsWith("application/problem+json");
  return { failure: refused ? { trouble: "refused", problem: JSON.parse(text) } : { trouble: trouble ?? "broken" } };
}
