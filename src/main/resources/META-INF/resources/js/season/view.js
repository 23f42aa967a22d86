// The Files view: a director's desk, from the file as it was typed to the standings and checked, reviewed games.

import { absence, byId, counted, enable, firstOf, folded, h, p, show, warning } from "../dom.js";
import { inTurn } from "../queue.js";
import { update } from "../state.js";
import { drawGames, linkToGame } from "./games.js";
import { draftOf, unsavedMends } from "./mends.js";
import { drawReading, actions as readingActions } from "./reading.js";
import { canBeSaved, format, outcomeOfSaving, save } from "./saving.js";
import { current, isListed, MOST_LISTED, offered, receive, resume, takeBack, withHints } from "./season.js";
import { drawStandings, actions as standingsActions } from "./standings.js";
import { drawSummary, actions as summaryActions } from "./summary.js";
import { commandToSend } from "./upload.js";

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

/**
 * The link by which the view was left, and at which the way back ends.
 * @type {HTMLElement | null}
 */
let exit = null;

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  ...readingActions,
  ...standingsActions,
  ...summaryActions,
  choose(_, input) {
    const picker = /** @type {HTMLInputElement} */ (input);
    const files = [...(picker.files ?? [])];
    inTurn(() => receive(files));
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  },
  askAgain: resume,
  save() {
    const season = current();
    if (season) save(season);
  },
  filter: (value, control) => update({ [String(control.dataset.field)]: value, page: "1" }),
  turnTo(page) {
    update({ page });
    byId("list").scrollIntoView();
  },
  takeBack: (index) => takeBack(Number(index)),
};

export function enter() {
  if (!offered()) exit?.scrollIntoView({ block: "center" });
  exit?.focus({ preventScroll: true });
  exit = null;
}

export function draw() {
  const season = current();
  byId("drop").classList.toggle("used", Boolean(season));
  byId("season").hidden = !season;
  drawReading();
  show("findings", ...(season?.audit ? findingsOf(season, season.audit) : []));
  if (!season) return;
  drawStandings(season);
  drawSummary(season);
  enable("convert", canBeSaved(season));
  byId("skipping").hidden = format() === "same";
  show("converted", ...outcomeOfSaving(season));
  drawGames(season);
}

/** @type {(season: Season, audit: import("../api.js").Schemas["AuditAnswer"]) => import("../dom.js").Child[]} */
function findingsOf(season, audit) {
  const { upload, games } = season;
  const mended = games.filter((game) => game.mend);
  const strays = unsavedMends().filter((mend) => !mended.some((game) => game.mend === mend)).length;
  const faults = audit.faultCount - mended.filter(({ entry }) => entry?.code).length;
  const counts = [
    counted(audit.gameCount, "game"),
    counted(faults, "fault"),
    mended.length > 0 && `${mended.length} mended`,
  ];
  return [
    h("h2", {}, `${upload.name}: ${counts.filter(Boolean).join(", ")}`),
    p(`It was read as ${FORMATS[audit.format]}.`, faults > 0 && " Open a faulty game to mend it."),
    !isListed(season) && absence(season, `Listing the games: ${games.length.toLocaleString("en")} so far…`),
    audit.gameCount > MOST_LISTED &&
      warning(
        `The page lists and reviews only the first ${counted(MOST_LISTED, "game")}. The command line takes them all.`,
      ),
    isListed(season) &&
      strays > 0 &&
      warning(
        `${counted(strays, "unsaved mend is", "unsaved mends are")} of games that this file does not have. Go back to the earlier file to save that.`,
      ),
    ...games
      .filter(draftOf)
      .map((game) =>
        warning("Your change to ", h("a", { href: linkToGame(game) }, `game ${game.index}`), " is not kept yet."),
      ),
    skippedLinesOf(audit),
    // An audit takes no mends.
    mended.length === 0 && folded(commandToSend(upload, "reversi/audit", withHints(season))),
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

byId("files").addEventListener("click", ({ target }) => {
  exit = /** @type {Element} */ (target).closest("a[href^='#']");
});
