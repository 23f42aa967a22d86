// How far the season's review is, and the table of what each player gave away.

import { button, byId, counted, enable, h, messageOf, p, quiet, setValue, show, table, warning } from "../dom.js";
import { get, update } from "../state.js";
import { leftOut, linkToGame } from "./games.js";
import { lossesIn } from "./losses.js";
import { outcomeOf, progress, reviewAll, reviewOf, stop } from "./reviews.js";
import { isListed, setTerms } from "./season.js";

/** @typedef {import("./season.js").Season} Season */
/** @typedef {import("./losses.js").Losses} Losses */
/** @typedef {{ name: string, games?: number, points?: number, losses?: Losses }} Row */
/** @typedef {{ heading: string, value: (row: Row) => string | number | undefined, decimals?: number }} Column */

/** @type {(heading: string, part: keyof Losses["sums"]) => Column} */
const mean = (heading, part) => ({
  heading,
  value: ({ losses }) => losses && Math.round((10 * losses.sums[part]) / losses.reviewed) / 10,
  decimals: 1,
});

/**
 * By the name that sorts by them.
 * @type {Record<string, Column>}
 */
const COLUMNS = {
  player: { heading: "Player", value: ({ name }) => name },
  games: { heading: "Games", value: ({ games }) => games },
  points: { heading: "Points", value: ({ points }) => points, decimals: 1 },
  loss: mean("Mean loss", "loss"),
  exact: mean("Mean exact loss", "exactLoss"),
  reviewed: { heading: "Reviewed", value: ({ losses }) => losses?.reviewed ?? 0 },
  opening: mean("Opening", "opening"),
  middle: mean("Middle", "middle"),
  end: mean("End", "end"),
  worst: { heading: "Worst move", value: ({ losses }) => losses?.slips[0]?.loss },
};

/** @param {Season} season */
export function drawSummary(season) {
  const { running, failure } = progress();
  const played = season.games.filter(({ moveCount }) => moveCount > 0);
  const outcomes = played.map((game) => ({ game, index: game.index, outcome: outcomeOf(game) }));
  const excluded = outcomes.flatMap(({ outcome, ...which }) =>
    typeof outcome === "string" ? { ...which, why: outcome } : [],
  );
  const [done, total] = [
    outcomes.filter(({ outcome }) => typeof outcome === "object").length,
    played.length - excluded.length,
  ];
  byId("reviewing").hidden = played.length === 0;
  enable("review-all", !running && isListed(season) && done < total);
  enable("stop-review", running);
  setValue(byId("season-imposed"), season.terms.imposed);
  const status = [
    h("progress", { max: total, value: done, "aria-label": "Games reviewed" }),
    p(
      `${done.toLocaleString("en")} of ${counted(total, "game")} with moves reviewed.`,
      !running && done < total && " Choose “Review all” to go on.",
    ),
    failure && warning(messageOf(failure)),
    excluded.length > 0 && p(`The review is without ${counted(excluded.length, "game")}:`),
    leftOut(excluded),
  ];
  show("reviewed", ...(running || failure || done > 0 || total === 0 ? status : []));
  show("losses", ...(done > 0 ? tableOf(rowsOf(season)) : []));
}

/**
 * In the order of the standings, which do not have a side without a name.
 * @type {(season: Season) => Row[]}
 */
function rowsOf({ games, standings }) {
  const [losses, players] = [lossesIn(games, reviewOf), standings?.answer?.players ?? []];
  const ranked = new Set(players.map(({ key }) => key));
  return [
    ...players.map((player) => ({ ...player, losses: losses.get(player.key) })),
    ...[...losses].flatMap(([key, own]) => (ranked.has(key) ? [] : { name: own.name, losses: own })),
  ];
}

/**
 * A row without a figure stays at the bottom.
 * @type {(rows: Row[], sort: string) => Row[]}
 */
export function sorted(rows, sort) {
  const [, column] = Object.entries(COLUMNS).find(([name]) => name === sort.replace("-", "")) ?? [];
  return rows.toSorted((one, other) => {
    const [mine, theirs] = [column?.value(one), column?.value(other)];
    if (mine === undefined || theirs === undefined) return Number(mine === undefined) - Number(theirs === undefined);
    const order = typeof mine === "string" ? mine.localeCompare(String(theirs)) : mine - Number(theirs);
    return sort.startsWith("-") ? -order : order;
  });
}

/** @param {Row[]} rows */
function tableOf(rows) {
  const headings = Object.entries(COLUMNS).map(([name, { heading }]) => {
    const arrow = get("sort") === name ? " ↑" : get("sort") === `-${name}` ? " ↓" : "";
    return button(heading + arrow, "sortBy", name, { "aria-pressed": Boolean(arrow) });
  });
  return [
    table("summary", [...headings, ""], sorted(rows, get("sort")).map(cellsOf)),
    quiet(
      "The mean loss is the discs that a player gives away in a game, and the exact loss is the part that is proved. ",
      "Opening, Middle and End are twenty moves each. Play-offs are reviewed too.",
    ),
  ];
}

/** @param {Row} row */
function cellsOf(row) {
  const figures = Object.values(COLUMNS).map(({ value, decimals }) => {
    const figure = value(row) ?? "-";
    return typeof figure === "number" ? figure.toFixed(decimals) : figure;
  });
  const { name = "", slips = [] } = row.losses ?? {};
  const [worst, mistake] = [slips[0], slips.find(({ marked }) => marked)];
  // A mistake is shown before it is made, and any other move after.
  const review = worst && linkToGame(worst.game, { show: "review", at: String(worst.move - Number(worst.marked)) });
  const practice =
    mistake && linkToGame(mistake.game, { show: "practice", player: name, at: String(mistake.move - 1) });
  return [
    ...figures.slice(0, -1),
    worst
      ? h("a", { href: review, class: "worst" }, `${worst.loss} in game ${worst.game.index}, move ${worst.move}`)
      : "-",
    practice && h("a", { href: practice, class: "practise" }, "Practise"),
  ];
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  reviewAll,
  stopReview: stop,
  setLevel(reviewLevel) {
    stop();
    update({ reviewLevel });
  },
  setImposed(imposed) {
    stop();
    setTerms({ imposed });
  },
  // Up, down, and back to the standings.
  sortBy: (name) => update({ sort: get("sort") === name ? `-${name}` : get("sort") === `-${name}` ? "" : name }),
};
