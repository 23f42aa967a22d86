// The season's table: the server's standings, beside what each player gave away in the games that are reviewed.

import { absence, counted, firstOf, h, p, quiet, table } from "../dom.js";
import { keyOfPlayer, lossesIn, reviewOf } from "./reviews.js";

/** @typedef {import("./season.js").Season} Season */

/** @param {number} figure */
const inTenths = (figure) => (Math.round(10 * figure) / 10).toFixed(1);

/** @param {import("./reviews.js").Losses} [losses] */
const cellsOf = (losses) =>
  losses
    ? [inTenths(losses.loss / losses.games), inTenths(losses.exactLoss / losses.games), losses.games]
    : ["-", "-", 0];

/** @param {Season} season */
export function standingsOf({ standings, games }) {
  if (!standings?.answer) return [standings && absence(standings, "Adding up the points…")];
  const { players, doubts, doubtCount } = standings.answer;
  const unranked = lossesIn(games);
  const ranked = players.map(({ name, games: played, points }) => {
    const losses = unranked.get(keyOfPlayer(name));
    unranked.delete(keyOfPlayer(name));
    return [name, played, inTenths(points), ...cellsOf(losses)];
  });
  const rows = [...ranked, ...[...unranked.values()].map((losses) => [losses.name, "-", "-", ...cellsOf(losses)])];
  if (rows.length === 0) return [];
  const items = doubts.map(({ file, line, index, detail }) => [
    h("small", {}, [file, index ? `game ${index}` : line && `line ${line}`].filter(Boolean).join(", "), " "),
    detail,
  ]);
  return [
    h(
      "div",
      { class: "standings", tabindex: 0 },
      table("standings", ["Player", "Games", "Points", "Mean loss", "Mean exact loss", "Reviewed"], rows),
    ),
    games.some(reviewOf) &&
      quiet(
        "The mean loss is the discs that a player gives away in a game, and the exact loss is the part that is proved.",
      ),
    players.length > 0 &&
      doubtCount > 0 &&
      h(
        "div",
        { id: "doubts" },
        p(`The points have ${counted(doubtCount, "doubt")}:`),
        firstOf(items, doubtCount, "doubt"),
      ),
  ];
}
