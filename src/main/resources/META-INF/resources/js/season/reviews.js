// Reviews the season's games, a few to a request.

import { ask, countWaiting, pause } from "../api.js";
import { reviewLevel, reviewRequestOf } from "../reversi/line.js";
import { imposedIn, lineOfEntry } from "../reversi/record.js";
import { refresh } from "../state.js";
import { digestOf, keyOf, lossesIn } from "./losses.js";
import { current } from "./season.js";

/** @typedef {import("./mends.js").Game} Game */
/** @typedef {import("./losses.js").Digest} Digest */

/**
 * By level: about a second of the server's time.
 * @type {Record<number, number>}
 */
const GAMES_AT_ONCE = { 8: 20, 9: 6, 10: 2 };

/** A deployed stack allows two such requests a second, unless it is told otherwise. */
const PACE_MS = 500;

/**
 * Each review, or why there is none. They go by their question, and so outlast the file.
 * @type {Map<string, Digest | string>}
 */
const outcomes = new Map();

/** @type {{ stop?: AbortController, failure?: import("../api.js").Failure }} */
let run = {};

/** @type {(game: Game, level: number) => object} */
const requestFor = (game, level) => ({
  op: "review",
  ...reviewRequestOf(lineOfEntry(game), level, current()?.terms.imposed || imposedIn(game)),
});

/**
 * Its review, why it can have none, or nothing so far. A wrong result does not stand in the way.
 * @param {Game} game
 */
export function outcomeOf(game, level = reviewLevel()) {
  if (game.code && game.code !== "wrong-result") return String(game.detail);
  return outcomes.size > 0 ? outcomes.get(JSON.stringify(requestFor(game, level))) : undefined;
}

/** @param {Game} game */
export function reviewOf(game) {
  const outcome = outcomeOf(game);
  return typeof outcome === "string" ? undefined : outcome;
}

/**
 * A player's marked moves, the worst first.
 * @param {string} name
 */
export function mistakesOf(name) {
  const games = current()?.games ?? [];
  return (
    lossesIn(games, reviewOf)
      .get(keyOf(games, name) ?? "")
      ?.slips.filter(({ marked }) => marked) ?? []
  );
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
  run = mine;
  countWaiting(1);
  for (let size = GAMES_AT_ONCE[level] ?? 1; run === mine; ) {
    const games = season === current() ? (season?.games ?? []) : [];
    const batch = games.filter((game) => game.moveCount > 0 && !outcomeOf(game, level)).slice(0, size);
    if (batch.length === 0) {
      run = {};
      break;
    }
    const requests = batch.map((game) => requestFor(game, level));
    const [reply, paced] = [ask("reversi/batch", requests, mine), pause(PACE_MS)];
    refresh();
    await reply.arrived;
    if (reply.failure && run === mine) run = { failure: reply.failure };
    reply.answer?.forEach((item, index) => {
      const question = JSON.stringify(requests[index]);
      if ("error" in item) outcomes.set(question, item.error.detail);
      else if (!item.cutShort) outcomes.set(question, digestOf(item));
      else if (batch.length === 1) outcomes.set(question, "The server ran out of time. Try a lower level.");
      // The games of a request share its time.
      else size = Math.ceil(batch.length / 2);
    });
    refresh();
    await paced;
  }
  refresh();
  countWaiting(-1);
}
