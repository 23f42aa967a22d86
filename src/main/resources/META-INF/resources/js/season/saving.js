// Saves the season with its mends, and says which games are not in the saved file.

import { bytesOf } from "../api.js";
import { counted, h, messageOf, p, quiet, warning } from "../dom.js";
import { get, oneOf, refresh } from "../state.js";
import { leftOut } from "./games.js";
import { draftOf } from "./mends.js";
import { isListed, mendsOf, withHints } from "./season.js";
import { hasRoomForMends, NO_ROOM_FOR_MENDS, send } from "./upload.js";

/** @typedef {import("./season.js").Season} Season */
/** @typedef {Pick<import("../api.js").Schemas["ConvertAnswer"], "skipped" | "skippedCount" | "notes">} Converted */

/**
 * The last attempt. It lapses when a game or a setting changes.
 * @type {{ games: Season["games"], terms: string, name?: string, failure?: import("../api.js").Failure, converted?: Converted, href?: string } | undefined}
 */
let attempt;

export const format = () => oneOf("to", ["pgn", "csv", "ggf", "sgf", "transcript"]);

const terms = () => format() + get("skip");

/**
 * Mends outlast their file, so one that was kept in a zip also belongs to the same game unzipped.
 * @param {Season} season
 */
const wouldLoseMends = (season) => !hasRoomForMends(season.upload) && season.games.some(({ mend }) => mend);

/** @param {Season} season */
export const canBeSaved = (season) => isListed(season) && !wouldLoseMends(season);

/**
 * It must not be taken for the user's own file, which may have more in it.
 * @type {(name: string, to: string) => string}
 */
function nameFor(name, to) {
  const [, stem, own = ""] = /^(.*?)(\.[^.]*)?$/s.exec(name) ?? [];
  const ending = to === "same" ? own : to === "transcript" ? ".txt" : `.${to}`;
  return `${stem}${ending.toLowerCase() === own.toLowerCase() ? "-checked" : ""}${ending}`;
}

/**
 * @param {Season} season
 * @returns {Promise<{ failure?: import("../api.js").Failure, converted?: Converted, name?: string, parts?: BlobPart[] }>}
 */
async function write(season) {
  const [{ upload }, to, mends] = [season, format(), mendsOf(season)];
  if (to === "same" && !mends.replace) {
    return {
      converted: { skipped: [], skippedCount: 0, notes: [] },
      name: nameFor(upload.name, to),
      parts: [upload.bytes],
    };
  }
  // With skipFaulty, to learn of every game that is in the way and not only of the first.
  const reply = send(upload, "reversi/convert", withHints(season, { to, skipFaulty: true, ...mends }));
  await reply.arrived;
  const { answer, failure } = reply;
  if (!answer) return { failure };
  const written = answer.to ?? to;
  // Without the mark, a spreadsheet would not know that it is UTF-8.
  const parts = answer.base64 ? [bytesOf(answer.base64)] : [written === "csv" ? "\uFEFF" : "", answer.text];
  return { converted: answer, name: nameFor(upload.name, written), parts };
}

/** @param {Season} season */
export async function save(season) {
  const [skips, { games }] = [get("skip") === "yes" && format() !== "same", season];
  if (attempt?.href) URL.revokeObjectURL(attempt.href);
  /** @type {NonNullable<typeof attempt>} */
  const mine = { games, terms: terms() };
  attempt = mine;
  refresh();
  const { parts, ...outcome } = await write(season);
  if (attempt !== mine) return;
  Object.assign(mine, outcome);
  if (parts && (skips || mine.converted?.skippedCount === 0)) {
    mine.href = URL.createObjectURL(new Blob(parts));
    /** @type {HTMLElement} */ (h("a", { href: mine.href, download: mine.name })).click();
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
  const faults = games.filter(({ code }) => code).length;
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
    href && format() === "same" && faults > 0 && p(`It still has ${counted(faults, "faulty game")}.`),
    href && notes.some(Boolean) && warning(notes.join(" ")),
  ];
}
