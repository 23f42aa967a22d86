// Saves the season with its mends, and says which games are not in the saved file.

import { counted, h, messageOf, p, quiet, warning } from "../dom.js";
import { get, oneOf, refresh } from "../state.js";
import { leftOut } from "./games.js";
import { draftOf } from "./mends.js";
import { askAbout, hasRoomForMends, isListed, mendsOf, NO_ROOM_FOR_MENDS } from "./season.js";

/** @typedef {import("./season.js").Season} Season */
/** @typedef {Pick<import("../api.js").Schemas["ConvertAnswer"], "text" | "skipped" | "skippedCount" | "notes">} Converted */

/**
 * The last attempt. It lapses when a game or a setting changes.
 * @type {{ games: Season["games"], terms: string, name: string, failure?: import("../api.js").Failure, converted?: Converted, href?: string } | undefined}
 */
let attempt;

const format = () => oneOf("to", ["csv", "ggf", "sgf", "transcript"]);

const terms = () => format() + get("skip");

/**
 * Mends outlast their file, so one that was kept in a zip also belongs to the same game unzipped.
 * @param {Season} season
 */
const wouldLoseMends = (season) => !hasRoomForMends(season) && season.games.some(({ mend }) => mend);

/** @param {Season} season */
export const canBeSaved = (season) => isListed(season) && !wouldLoseMends(season);

/** @param {Season} season */
export async function save(season) {
  const [to, skips, { games }] = [format(), get("skip") === "yes", season];
  const [stem, ending] = [season.name.replace(/\.[^.]*$/, ""), to === "transcript" ? "txt" : to];
  // It must not be taken for the user's own file, which may have more in it.
  const name = `${stem}.${ending}` === season.name ? `${stem}-checked.${ending}` : `${stem}.${ending}`;
  // Always with skipFaulty, to learn of every game that is in the way and not only of the first.
  const reply = askAbout(season, "reversi/convert", { to, skipFaulty: true, ...mendsOf(season) });
  if (attempt?.href) URL.revokeObjectURL(attempt.href);
  /** @type {NonNullable<typeof attempt>} */
  const mine = { games, terms: terms(), name };
  attempt = mine;
  refresh();
  await reply.arrived;
  if (attempt !== mine) return;
  mine.failure = reply.failure;
  mine.converted = reply.answer;
  if (mine.converted && (skips || mine.converted.skippedCount === 0)) {
    // Without the mark, a spreadsheet would not know that it is UTF-8.
    mine.href = URL.createObjectURL(new Blob([to === "csv" ? "\uFEFF" : "", mine.converted.text]));
    /** @type {HTMLElement} */ (h("a", { href: mine.href, download: name })).click();
    for (const { mend } of games) if (mend) mend.saved = true;
  }
  refresh();
}

/** @param {Season} season */
export function outcomeOfSaving(season) {
  if (wouldLoseMends(season)) return [warning(NO_ROOM_FOR_MENDS)];
  const { games } = season;
  if (attempt?.games !== games || attempt.terms !== terms()) return [];
  const { name, failure, converted, href } = attempt;
  if (!converted) return [failure ? warning("Nothing was saved. ", messageOf(failure)) : quiet("Saving…")];
  const { skipped, skippedCount, notes } = converted;
  const mends = games.filter(({ mend }) => mend).length;
  const drafts = games.filter(draftOf).map(({ index }) => `game ${index}`);
  return [
    href
      ? p(
          "Saved as ",
          h("a", { href, download: name }, name),
          mends > 0 && `, with ${counted(mends, "mend")}`,
          skippedCount > 0 ? `, without ${counted(skippedCount, "game")}:` : ".",
        )
      : warning(
          `Nothing was saved, because of ${counted(skippedCount, "game")}. Mend what is faulty, or choose to leave out faulty games.`,
        ),
    leftOut(
      skipped.map(({ index, detail }) => ({
        game: games[index - 1],
        index,
        why: detail || games[index - 1]?.detail || "The format cannot hold it.",
      })),
      skippedCount,
    ),
    href &&
      drafts.length > 0 &&
      warning(`It does not have the changes that are not kept yet, in ${drafts.join(", ")}.`),
    href && notes.some(Boolean) && warning(notes.join(" ")),
  ];
}
