// How the file is read: what became of the one that was chosen last, and the choice of its encoding and its columns.

import { absence, all, button, byId, h, option, row, show, warning } from "../dom.js";
import { current, dropOffer, offered, read, replaced, switchBack } from "./season.js";

/** @typedef {import("./season.js").Season} Season */

const ENCODINGS = {
  "": "UTF-8",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "iso-8859-2": "Central European",
  shift_jis: "Japanese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
};

const ROLES = {
  "": "what its header says",
  black: "black's name",
  white: "white's name",
  result: "the result",
  blackScore: "black's discs",
  whiteScore: "white's discs",
  winner: "the winner",
  margin: "the margin",
  reason: "the reason for the result",
  moves: "the moves",
  start: "the first board",
  round: "the round",
  date: "the date",
  event: "the event",
  site: "the site",
  note: "something else",
};

/** The server's last sentence names a field, for which the page has its own choice. */
const ADVICE = / (Or give its charset|Say) in (encoding|columns)\b.*/s;

/** @param {Season | string | undefined} offer */
const asksForAChoice = (offer) =>
  typeof offer === "object" && ["encoding", "columns"].includes(offer.failure?.problem?.field ?? "");

/** The file that the choices are about. */
function subject() {
  const offer = offered();
  return typeof offer === "object" && (asksForAChoice(offer) || !offer.failure) ? offer : current();
}

/**
 * A header stays on offer once it has been named, so that a choice can be changed.
 * @param {Season} season
 */
const rolesOf = ({ hints, failure, audit }) =>
  new Map(
    [...hints.roles.keys(), ...(failure?.problem?.headers ?? audit?.otherColumns ?? [])].map((header) => [
      header,
      hints.roles.get(header) ?? "",
    ]),
  );

export function drawReading() {
  const [offer, season, earlier, file] = [offered(), current(), replaced(), subject()];
  const stays = offer && season && button("Keep the open season", "dropOffer");
  const back = !offer && earlier && button(`Back to ${earlier.upload.name}`, "switchBack");
  const usual =
    typeof offer === "object" &&
    offer.failure?.problem?.field === "encoding" &&
    !offer.hints.encoding &&
    season?.hints.encoding;
  show(
    "offer",
    offer && fateOf(offer),
    row(usual && button(`Read it as ${usual} again`, "setEncoding", usual), stays, back),
  );
  byId("reading").hidden =
    !file || !(file.audit || asksForAChoice(file) || file.hints.encoding || file.hints.roles.size);
  if (asksForAChoice(offer)) byId("reading").setAttribute("open", "");
  if (!file) return;
  const encodings = Object.entries(ENCODINGS).map(([name, where]) => option(name, name ? `${where} (${name})` : where));
  const roles = () => Object.entries(ROLES).map(([role, label]) => option(role, label));
  show(
    "choices",
    "base64" in file.upload.content &&
      h(
        "label",
        {},
        "Its encoding is ",
        h("select", { id: "encoding", "data-change": "setEncoding", "data-chosen": file.hints.encoding }, ...encodings),
      ),
    ...[...rolesOf(file)].map(([header, role]) =>
      h(
        "label",
        {},
        h("b", {}, header),
        " holds ",
        h("select", { "data-change": "setRole", "data-header": header, "data-chosen": role }, ...roles()),
      ),
    ),
  );
  for (const select of all("#choices select")) select.value = String(select.dataset.chosen);
}

/** @param {Season | string} offer */
function fateOf(offer) {
  if (typeof offer === "string") return warning(offer);
  const { upload, failure } = offer;
  if (!failure?.problem) return absence(offer, `Checking ${upload.name}…`);
  const { status, detail } = failure.problem;
  if (asksForAChoice(offer))
    return warning(`${upload.name}: ${detail.replace(ADVICE, "")} You can say below how to read it.`);
  // A large file goes as it is, and may then be taken for a request.
  return warning(
    status === 400 ? `${upload.name} holds no games in a form that can be read.` : `${upload.name}: ${detail}`,
  );
}

/** @param {(file: Season) => Partial<Season["hints"]>} change */
function readAgain(change) {
  const file = subject();
  if (file) read(file.upload, { encoding: file.hints.encoding, roles: rolesOf(file), ...change(file) }, file.terms);
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  dropOffer,
  switchBack,
  // Headers that were read in another encoding were other words.
  setEncoding: (encoding) => readAgain(({ hints }) => ({ encoding, roles: hints.encoding ? new Map() : hints.roles })),
  setRole: (role, select) => readAgain((file) => ({ roles: rolesOf(file).set(String(select.dataset.header), role) })),
};
