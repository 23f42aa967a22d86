// The season's games as a list, of which each opens on the board.

import { button, counted, firstOf, h, option, quiet, row, show } from "../dom.js";
import { changesBetween } from "../reversi/changes.js";
import { reviewLevel } from "../reversi/line.js";
import { fieldsOfEntry, IMPOSED, resultOf } from "../reversi/record.js";
import { fieldsOf, get, linkTo, number } from "../state.js";
import { keyOf, playersIn, sidesOf } from "./losses.js";
import { draftOf, entryOf, versionOf } from "./mends.js";
import { reviewOf } from "./reviews.js";
import { current } from "./season.js";

/** @typedef {import("./mends.js").Game} Game */
/** @typedef {import("./season.js").Season} Season */

const GAMES_ON_A_PAGE = 100;

/** @param {Game} game */
const pairingOf = ({ blackName, whiteName }) =>
  blackName || whiteName ? `${blackName ?? "?"} – ${whiteName ?? "?"}` : "No names";

/** @param {Game} game */
function stateOf(game) {
  const { detail, score, moveCount, mend } = game;
  const draft = draftOf(game);
  if (draft) return `Changed, but not kept yet. ${changesBetween(versionOf(game), draft)}`;
  const mended = mend && `Mended. ${changesBetween(versionOf(entryOf(game)), mend)}`;
  const stop = !score && (moveCount === 0 ? "No moves." : `Stops after ${counted(moveCount, "move")}.`);
  return detail ?? ([mended, stop].filter(Boolean).join(" ") || "Checked.");
}

/**
 * With the season's level and opening, so that the board shows the losses that the list does.
 * @type {(game: Game, more?: import("../state.js").Fields) => string}
 */
export function linkToGame(game, more) {
  const { id = "", terms } = current() ?? {};
  return linkTo("reversi", {
    ...fieldsOfEntry(game),
    ...draftOf(game),
    ...(terms?.imposed && { [IMPOSED]: terms.imposed }),
    ...(reviewOf(game) && { show: game.code ? "repair" : "review", reviewLevel: String(reviewLevel()) }),
    ...more,
    season: id,
    game: String(game.index),
  });
}

/** @param {Season} season */
function chosenIn({ games, standings }) {
  const player = keyOf(games, get("player"));
  // Without players, every game is doubted for its lack of names.
  const doubted = new Set(standings?.answer?.players.length ? standings.answer.doubts.map(({ index }) => index) : []);
  /** @param {Game} game */
  const needsALook = (game) =>
    game.code || game.mend || draftOf(game) || (!game.score && game.moveCount > 0) || doubted.has(game.index);
  return games.filter(
    (game) => (!player || sidesOf(game).some(({ key }) => key === player)) && (!get("only") || needsALook(game)),
  );
}

/** @type {(season: Season, game: Game) => Element} */
function itemOf({ id }, game) {
  const { index, date, round, file, line, faultLine, recorded, score, code, mend } = game;
  const draft = draftOf(game);
  const place = code && (faultLine ?? line) && `line ${faultLine ?? line}`;
  const review = reviewOf(game);
  const opened = fieldsOf("reversi");
  return h(
    "li",
    { class: code || draft ? "faulty" : mend ? "mended" : null },
    h(
      "a",
      { href: linkToGame(game), "aria-current": opened.season === id && opened.game === String(index) },
      h("small", { class: "index" }, index),
      h("b", { class: "pairing" }, pairingOf(game)),
      h("span", { class: "result" }, recorded ?? (score && `(${resultOf(score)})`)),
      h("small", { class: "when" }, [date, round && `round ${round}`, file, place].filter(Boolean).join(", ")),
      h(
        "span",
        { class: "state" },
        stateOf(game),
        review && ` Discs lost: ${review.black.loss} by black, ${review.white.loss} by white.`,
      ),
    ),
    (draft || mend) && button(draft ? "Drop the changes" : "Take the mend back", "takeBack", index),
  );
}

/** @param {Season} season */
export function drawGames(season) {
  const names = [...playersIn(season.games).values()].sort((one, other) => one.localeCompare(other));
  show("player", option("", "everyone"), ...names.map((name) => option(name)));
  const games = chosenIn(season);
  const pages = Math.max(1, Math.ceil(games.length / GAMES_ON_A_PAGE));
  const page = number("page", 1, pages);
  const shown = games.slice((page - 1) * GAMES_ON_A_PAGE, page * GAMES_ON_A_PAGE);
  const pager = () =>
    pages > 1 &&
    row(
      button("‹ Earlier", "turnTo", page - 1, { "aria-disabled": page === 1 }),
      `Page ${page} of ${pages}`,
      button("Later ›", "turnTo", page + 1, { "aria-disabled": page === pages }),
    );
  show(
    "games",
    pager(),
    h("ul", { class: "games" }, ...shown.map((game) => itemOf(season, game))),
    games.length === 0 && quiet("No game fits this choice."),
    pager(),
  );
}

/**
 * Names every game that something did without, and says why.
 * @param {{ game?: Game, index: number, why: string }[]} listed
 * @param {number} count how many there are, listed or not
 */
export function leftOut(listed, count = listed.length) {
  const items = listed
    .slice(0, 1000)
    .map(({ game, index, why }) => [`Game ${index}${game ? ` (${pairingOf(game)})` : ""}: ${why}`]);
  return count > 0 && firstOf(items, count, "game");
}
