// The Files view: a season from the file as it was typed to a checked, mended and reviewed one.

import { quoted, urlOf } from "../api.js";
import { absence, byId, counted, enable, firstOf, folded, h, messageOf, p, show, warning } from "../dom.js";
import { get, update } from "../state.js";
import { leftOut, listOf } from "./games.js";
import { unsavedMends } from "./mends.js";
import { keyOfPlayer, obstacleTo, playersOf, progress, reviewAll, reviewOf, stop } from "./reviews.js";
import { canBeSaved, outcomeOfSaving, save } from "./saving.js";
import { current, isListed, list, MOST_LISTED, receive, takeBack } from "./season.js";
import { standingsOf } from "./standings.js";

/** @typedef {import("./season.js").Season} Season */

const FORMATS = {
  transcript: "lines of moves",
  table: "a table",
  pgn: "PGN",
  ggf: "GGF",
  sgf: "SGF",
  sheet: "score sheets",
  quest: "Othello Quest's JSON",
  flipthedisc: "FlipTheDisc's JSON",
  elo: "a rating file",
  wthor: "WTHOR",
  zip: "a zip",
  xlsx: "a workbook",
};

/** @type {(action: (season: Season) => unknown) => import("../main.js").Action} */
const onTheSeason = (action) => () => {
  const season = current();
  if (season) action(season);
};

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  choose(_, input) {
    const picker = /** @type {HTMLInputElement} */ (input);
    receive([...(picker.files ?? [])]);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  },
  askAgain: onTheSeason(list),
  save: onTheSeason(save),
  reviewAll,
  stopReview: stop,
  setLevel(reviewLevel) {
    stop();
    update({ reviewLevel }, { minor: true });
  },
  filter: (value, control) => update({ [String(control.dataset.field)]: value, page: "1" }, { minor: true }),
  turnTo(page) {
    update({ page }, { minor: true });
    byId("list").scrollIntoView();
  },
  takeBack: (index) => takeBack(Number(index)),
};

/** The way back from a game ends at that game. */
export function enter() {
  document.querySelector(".games [aria-current=true]")?.scrollIntoView({ block: "center" });
}

export function draw() {
  const season = current();
  byId("drop").classList.toggle("used", Boolean(season?.audit));
  byId("season").hidden = !season?.audit;
  show("findings", ...(season ? findingsOf(season) : []));
  if (!season?.audit) return;
  enable("convert", canBeSaved(season));
  show("converted", ...outcomeOfSaving(season));
  drawReview(season);
  show(
    "player",
    h("option", { value: "" }, "everyone"),
    ...namesIn(season).map((name) => h("option", { value: name }, name)),
  );
  show("games", ...listOf(season));
}

/**
 * Each player once, under the name that the filter has or else the one that is first written.
 * @param {Season} season
 */
function namesIn({ games }) {
  const written = [...new Set(games.flatMap(playersOf)), get("player")].filter(Boolean).reverse();
  const names = new Map(written.map((name) => [keyOfPlayer(name), name]));
  if (get("player")) names.set(keyOfPlayer(get("player")), get("player"));
  return [...names.values()].sort((one, other) => one.localeCompare(other));
}

/** @param {Season} season */
function findingsOf(season) {
  const { name, refusal, audit, games } = season;
  if (refusal) return [warning(refusal)];
  if (!audit) return [absence(season, `Checking ${name}…`)];
  const mended = games.filter((game) => game.mend);
  const strays = unsavedMends().filter((mend) => !mended.some((game) => game.mend === mend)).length;
  const faults = audit.faultCount - mended.filter(({ entry }) => entry?.code).length;
  const counts = [
    counted(audit.gameCount, "game"),
    counted(faults, "fault"),
    mended.length > 0 && `${mended.length} mended`,
  ];
  const upload = `-H 'Content-Type: application/octet-stream' --data-binary ${quoted(`@${name}`)}`;
  return [
    h("h2", {}, counts.filter(Boolean).join(", ")),
    p(`${name} was read as ${FORMATS[audit.format]}.`, faults > 0 && " Open a faulty game to mend it."),
    !isListed(season) && absence(season, `Listing the games: ${games.length.toLocaleString("en")} so far…`),
    audit.gameCount > MOST_LISTED &&
      warning(
        `The page lists and reviews only the first ${counted(MOST_LISTED, "game")}. The command line takes them all.`,
      ),
    isListed(season) &&
      strays > 0 &&
      warning(
        `${counted(strays, "unsaved mend is", "unsaved mends are")} of games that this file does not have. Choose the earlier file to get back to that.`,
      ),
    skippedLinesOf(audit),
    folded(`curl ${urlOf("reversi/audit")} ${upload}`),
  ];
}

/** @param {import("../api.js").Schemas["AuditAnswer"]} audit */
function skippedLinesOf({ skippedLines, skippedLineCount }) {
  const items = skippedLines.map(({ file, line, text }) => [
    h("small", {}, [file, line && `line ${line}`].filter(Boolean).join(", "), ": "),
    text,
  ]);
  return (
    skippedLineCount > 0 &&
    h(
      "div",
      { id: "skipped" },
      p(`${counted(skippedLineCount, "line was", "lines were")} skipped, as no part of a game:`),
      firstOf(items, skippedLineCount, "line"),
    )
  );
}

/** @param {Season} season */
function drawReview(season) {
  const { games } = season;
  const { running, failure } = progress();
  const reviewed = games.filter(reviewOf);
  const excluded = games.flatMap((game) => {
    const why = obstacleTo(game);
    return why ? { game, index: game.index, why } : [];
  });
  const total = games.length - excluded.length;
  enable("review-all", !running && isListed(season) && reviewed.length < total);
  enable("stop-review", running);
  const begun =
    running ||
    failure ||
    reviewed.length > 0 ||
    games.some((game) => !game.code && game.moveCount > 0 && obstacleTo(game));
  const content = [
    h("progress", { max: total, value: reviewed.length, "aria-label": "Games reviewed" }),
    p(
      `${reviewed.length.toLocaleString("en")} of ${counted(total, "game")} reviewed.`,
      !running && reviewed.length < total && " Choose “Review all” to go on.",
    ),
    failure && warning(messageOf(failure)),
    excluded.length > 0 && p(`The review is without ${counted(excluded.length, "game")}:`),
    leftOut(excluded),
  ];
  show("reviewed", ...(begun ? content : []), ...standingsOf(season));
}
