// Audits and converts a file. A link cannot hold the file, so that alone is kept here and not in the state.

import { ask, countWaiting, quoted, urlOf } from "./api.js";
import { absence, byId, counted, enable, folded, h, messageOf, p, show } from "./dom.js";
import { fieldsOfEntry } from "./reversi/line.js";
import { get, linkTo, refresh } from "./state.js";

/** @typedef {import("./api.js").Schemas} Schemas */

const LARGEST = 4 * 1024 * 1024;

/** In base64 a file cannot be mistaken for a request, but only this much of it fits. */
const LARGEST_IN_BASE64 = 3_000_000;

const FORMATS = {
  transcript: "lines of moves",
  table: "a table",
  pgn: "PGN",
  ggf: "GGF",
  sgf: "SGF",
  sheet: "score sheets",
  quest: "Othello Quest's JSON",
  wthor: "WTHOR",
  zip: "a zip",
};

/** @type {{ name: string, trouble?: string, body?: object, audit?: import("./api.js").Reply<Schemas["AuditAnswer"]> } | undefined} */
let chosen;

/** @type {Record<string, import("./main.js").Action>} */
export const actions = {
  choose(_, input) {
    const picker = /** @type {HTMLInputElement} */ (input);
    receive([...(picker.files ?? [])]);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  },
  askAgain: audit,
  convert,
};

/** @param {File[]} files */
export async function receive([file, ...others]) {
  if (!file) return;
  const mine = { name: file.name, trouble: troubleWith(file, others.length) };
  chosen = mine;
  show("converted");
  countWaiting(1);
  try {
    if (!mine.trouble)
      Object.assign(mine, { body: file.size > LARGEST_IN_BASE64 ? file : { base64: await base64Of(file) } });
  } catch {
    mine.trouble = `${file.name} cannot be read. If it is a folder, zip it first.`;
  }
  audit();
  countWaiting(-1);
}

export function draw() {
  enable("convert", Boolean(chosen?.audit?.answer?.faults));
  show("findings", ...(chosen ? findingsOf(chosen) : []));
}

/** @type {(file: File, others: number) => string | undefined} */
function troubleWith({ name, size }, others) {
  if (others > 0) return "Drop one file at a time, or zip them together.";
  if (size > LARGEST) return `${name} is over 4 MiB. Zip it, split it, or use Referee's command line.`;
  return size === 0 ? `${name} is empty.` : undefined;
}

/** @type {(file: File) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/s, ""));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

function audit() {
  if (chosen?.body) {
    chosen.audit = ask("reversi/audit", chosen.body);
    chosen.audit.arrived.then(refresh);
  }
  refresh();
}

/** @param {NonNullable<typeof chosen>} file */
function findingsOf({ name, trouble, audit }) {
  const answer = audit?.answer;
  const problem = audit?.failure?.problem;
  // A large file goes as it is, and may then be taken for a request.
  if (problem?.status === 400 || (answer && !answer.faults))
    return [h("p", { class: "bad" }, `${name} holds no games in a form that can be read.`)];
  if (trouble || problem) return [h("p", { class: "bad" }, trouble ?? `${name}: ${problem?.detail}`)];
  if (!answer) return [absence(audit ?? {}, `Checking ${name}…`)];
  return [
    h("h2", {}, `${counted(answer.gameCount, "game")}, ${counted(answer.faultCount, "fault")}`),
    p(
      `${name} was read as ${FORMATS[answer.format]}.`,
      answer.skippedLineCount > 0 && ` ${counted(answer.skippedLineCount, "line")} held no game.`,
    ),
    listing("Faulty", answer.faults, answer.faultCount),
    listing("Stopped before the end", answer.unfinished, answer.unfinishedCount),
    folded(`curl ${urlOf("reversi/audit")} --data-binary ${quoted(`@${name}`)}`),
  ];
}

/** @type {(title: string, entries: (Schemas["Listing"] | Schemas["FaultyGame"])[], total: number) => Element | false} */
function listing(title, entries, total) {
  const items = entries.map((entry) => {
    const place = [entry.file, `game ${entry.game}`, entry.line && `line ${entry.line}`].filter(Boolean).join(", ");
    const players = entry.blackName || entry.whiteName ? `: ${entry.blackName ?? "?"} – ${entry.whiteName ?? "?"}` : "";
    const detail = "detail" in entry ? entry.detail : `It stops after ${counted(entry.moveCount, "move")}.`;
    return h(
      "li",
      {},
      h("a", { href: linkTo("reversi", fieldsOfEntry(entry)) }, h("small", {}, place + players), detail),
    );
  });
  const heading = entries.length < total ? `${title}: the first ${entries.length.toLocaleString("en")}` : title;
  return total > 0 && h("div", {}, h("h2", {}, heading), h("ul", { class: "games" }, ...items));
}

async function convert() {
  const file = chosen;
  if (!file?.body) return;
  const to = get("to");
  const reply = ask("reversi/convert", file.body, {
    query: `?${new URLSearchParams({ to, skipFaulty: String(get("skip") === "yes") })}`,
  });
  show("converted", "Converting…");
  await reply.arrived;
  if (file !== chosen) return;
  byId("converted").classList.toggle("bad", Boolean(reply.failure));
  if (reply.answer) {
    const name = `${file.name.replace(/\.[^.]*$/, "")}.${to === "transcript" ? "txt" : to}`;
    // Without the mark, a spreadsheet would not know that it is UTF-8.
    const href = URL.createObjectURL(new Blob([to === "csv" ? "\uFEFF" : "", reply.answer.text]));
    const skipped = reply.answer.skippedCount > 0 && `, without ${counted(reply.answer.skippedCount, "game")}`;
    show("converted", "Saved as ", h("a", { href, download: name }, name), skipped, ".");
    byId("converted").querySelector("a")?.click();
  } else if (reply.failure) {
    show(
      "converted",
      messageOf(reply.failure).replace(
        "With skipFaulty, such games are left out.",
        "Choose to leave out faulty games to convert the rest.",
      ),
    );
  }
}
