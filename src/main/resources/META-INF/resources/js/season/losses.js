// What each player gave away in the games that are reviewed.

import { COLORS } from "../reversi/line.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("./mends.js").Game} Game */
/** @typedef {{ move: number, loss: number, marked: boolean }} Slip */
/**
 * What is kept of a review, for each colour. `slips` are the marked moves and the worst one.
 * @typedef {Record<"black" | "white", Schemas["ReviewedPlayer"] & { slips: Slip[] }>} Digest
 */
/**
 * @typedef {object} Losses
 * @property {string} name
 * @property {number} reviewed
 * @property {Schemas["LossByPhase"] & { loss: number, exactLoss: number }} sums
 * @property {(Slip & { game: Game })[]} slips The worst first, and of equals the earliest.
 */

/** @type {(review: Schemas["ReviewAnswer"]) => Digest} */
export function digestOf({ steps, black, white }) {
  /** @type {(player: Schemas["ReviewedPlayer"], side: string) => Digest["black"]} */
  const withSlips = (player, side) => ({
    ...player,
    slips: steps.flatMap(({ color, loss, mark }, index) =>
      color === side && (mark || index + 1 === player.worstMove)
        ? { move: index + 1, loss, marked: Boolean(mark) }
        : [],
    ),
  });
  return { black: withSlips(black, "black"), white: withSlips(white, "white") };
}

/**
 * A side without a name goes by its colour, if it has moves.
 * @param {Game} game
 */
export const sidesOf = (game) =>
  COLORS.flatMap((color) => {
    const [key, name] = [game[`${color}Key`], game[`${color}Name`]];
    return key && name
      ? { color, key, name }
      : game.moveCount > 0
        ? { color, key: `(${color})`, name: `(${color})` }
        : [];
  });

/**
 * By key, each player's name as it is first written.
 * @param {Game[]} games
 */
export function playersIn(games) {
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { key, name } of games.flatMap(sidesOf)) names.set(key, names.get(key) ?? name);
  return names;
}

/** @type {(games: Game[], name: string) => string | undefined} */
export const keyOf = (games, name) =>
  name ? games.flatMap(sidesOf).find((side) => side.name === name)?.key : undefined;

/**
 * @param {Game[]} games
 * @param {(game: Game) => Digest | undefined} reviewOf
 * @returns {Map<string, Losses>} by key
 */
export function lossesIn(games, reviewOf) {
  /** @type {Map<string, Losses>} */
  const rows = new Map();
  for (const game of games) {
    const review = reviewOf(game);
    if (!review) continue;
    for (const { color, key, name } of sidesOf(game)) {
      const { loss, exactLoss, lossByPhase, slips } = review[color];
      const row = rows.get(key) ?? {
        name,
        reviewed: 0,
        sums: { loss: 0, exactLoss: 0, opening: 0, middle: 0, end: 0 },
        slips: [],
      };
      for (const [part, discs] of Object.entries({ loss, exactLoss, ...lossByPhase })) {
        row.sums[/** @type {keyof Losses["sums"]} */ (part)] += discs;
      }
      row.reviewed++;
      row.slips.push(...slips.map((slip) => ({ ...slip, game })));
      rows.set(key, row);
    }
  }
  for (const { slips } of rows.values()) slips.sort((one, other) => other.loss - one.loss);
  return rows;
}
