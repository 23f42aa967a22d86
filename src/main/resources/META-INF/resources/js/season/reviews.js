// Reviews all of the season's sound games, a few to a request, and adds up each player's losses.

import { ask, countWaiting, pause } from "../api.js";
import { lineOfEntry, pgnOf } from "../reversi/record.js";
import { reviewLevel } from "../reversi/review.js";
import { refresh } from "../state.js";
import { current } from "./season.js";

/** @typedef {import("./mends.js").Game} Game */
/** @typedef {Pick<import("../api.js").Schemas["ReviewAnswer"], "black" | "white">} Review */

/**
 * By level: about a second of the server's time.
 * @type {Record<number, number>}
 */
const GAMES_AT_ONCE = { 8: 20, 9: 6, 10: 2 };

/** A deployed stack allows two such requests a second, unless it is told otherwise. */
const PACE_MS = 500;

/**
 * By level: each game's review, or why it has none.
 * @type {Record<number, WeakMap<Game, Review | string>>}
 */
const outcomes = {};

/** @type {{ stop?: AbortController, failure?: import("../api.js").Failure }} */
let run = {};

const outcomesAt = (level = reviewLevel()) => outcomes[level] ?? new WeakMap();

/** @param {Game} game */
export function reviewOf(game) {
  const outcome = outcomesAt().get(game);
  return typeof outcome === "string" ? undefined : outcome;
}

/**
 * Why a game cannot be reviewed, if it cannot.
 * @param {Game} game
 */
export function obstacleTo(game) {
  const outcome = outcomesAt().get(game);
  if (game.code) return "It has a fault. Mend it first.";
  return game.moveCount === 0 ? "It has no moves." : typeof outcome === "string" ? outcome : undefined;
}

export const progress = () => ({ running: Boolean(run.stop), failure: run.failure });

export function stop() {
  run.stop?.abort();
  run = {};
  refresh();
}

/** It goes on where it stopped, and while a game is on the board. */
export async function reviewAll() {
  const [season, level, mine] = [current(), reviewLevel(), { stop: new AbortController() }];
  const done = outcomesAt(level);
  outcomes[level] = done;
  run = mine;
  countWaiting(1);
  for (let size = GAMES_AT_ONCE[level] ?? 1; run === mine; ) {
    const games = season === current() ? (season?.games ?? []) : [];
    const batch = games.filter((game) => !game.code && game.moveCount > 0 && !done.has(game)).slice(0, size);
    if (batch.length === 0) {
      run = {};
      break;
    }
    const requests = batch.map((game) => ({
      op: "review",
      moves: pgnOf(lineOfEntry(game), {}, game.result ?? ""),
      level,
    }));
    const [reply, paced] = [ask("reversi/batch", requests, mine), pause(PACE_MS)];
    refresh();
    await reply.arrived;
    if (reply.failure && run === mine) run = { failure: reply.failure };
    batch.forEach((game, index) => {
      const item = reply.answer?.[index];
      if (!item) return;
      if ("error" in item) done.set(game, item.error.detail);
      else if (!item.cutShort) done.set(game, { black: item.black, white: item.white });
      else if (batch.length === 1) done.set(game, "The server ran out of time. Try a lower level.");
      // The games of a request share its time.
      else size = Math.ceil(batch.length / 2);
    });
    refresh();
    await paced;
  }
  refresh();
  countWaiting(-1);
}

/**
 * Names that differ only in letter case or blanks are one player, as at the command line.
 * @param {string} name
 */
export const keyOfPlayer = (name) => name.trim().replace(/\s+/g, " ").normalize().replaceAll("’", "'").toUpperCase();

/** @param {Game} game */
export const playersOf = ({ blackName, whiteName }) => [blackName ?? "(black)", whiteName ?? "(white)"];

/** @typedef {{ name: string, games: number, loss: number, exactLoss: number }} Losses */

/**
 * What each player gave away in the games that are reviewed, by the key of their name.
 * @param {Game[]} games
 */
export function lossesIn(games) {
  /** @type {Map<string, Losses>} */
  const rows = new Map();
  for (const game of games) {
    const review = reviewOf(game);
    if (!review) continue;
    playersOf(game).forEach((name, seat) => {
      const { loss, exactLoss } = seat === 0 ? review.black : review.white;
      const row = rows.get(keyOfPlayer(name)) ?? { name, games: 0, loss: 0, exactLoss: 0 };
      row.games++;
      row.loss += loss;
      row.exactLoss += exactLoss;
      rows.set(keyOfPlayer(name), row);
    });
  }
  return rows;
}
