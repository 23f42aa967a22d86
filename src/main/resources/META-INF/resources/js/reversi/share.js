// The game as text, as a link and as a picture.

import { known, quoted, urlOf } from "../api.js";
import { absence, button, byId, folded, h, show } from "../dom.js";
import { get } from "../state.js";
import { lineSoFar, requestOf, shownLine, wholeLine } from "./line.js";

/** @param {string} format */
function pictureUrl(format) {
  const fields = {
    ...requestOf(lineSoFar()),
    format,
    numbers: get("numbers") && "true",
    blackName: get("black").trim(),
    whiteName: get("white").trim(),
  };
  const url = urlOf("reversi/picture");
  url.search = String(
    new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []))),
  );
  return String(url);
}

/** @returns {{ text?: string, failure?: import("../api.js").Failure }} */
function record() {
  const { board, turn, moves } = shownLine();
  const whole = wholeLine().answer;
  const start = board && `${board}${turn && ` ${turn.charAt(0)}`}`;
  if (!get("as") || !whole) return { text: whole && [start, moves].filter(Boolean).join("\n") };
  const tags = {
    Black: get("black"),
    White: get("white"),
    FEN: start,
    Result: whole.score ? `${whole.score.black}-${whole.score.white}` : "*",
  };
  const pgn = Object.entries(tags)
    .flatMap(([name, value]) => (value ? `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n` : []))
    .join("");
  const reply = known("reversi/convert", { text: `${pgn}${moves} *`, to: get("as") });
  return { text: reply.answer?.text, failure: reply.failure };
}

/** @returns {import("./view.js").Panel} */
export function share() {
  const game = record();
  return {
    content: [
      h(
        "div",
        { class: "row" },
        button("Copy the game", "copyGame"),
        button("Copy a link", "copyLink"),
        button("Copy the picture", "copyPicture"),
      ),
      h("p", { id: "copied", class: "note", role: "status" }),
      game.text === undefined ? absence(game, "One moment…") : h("pre", { id: "record" }, game.text || "No moves yet."),
      h("img", { src: pictureUrl("png"), alt: "The board" }),
      h(
        "p",
        {},
        "Save the picture as ",
        h("a", { href: pictureUrl("png"), download: "board.png" }, "PNG"),
        " or ",
        h("a", { href: pictureUrl("svg"), download: "board.svg" }, "SVG"),
        ".",
      ),
      folded(`curl ${quoted(pictureUrl("png"))} -o board.png`),
    ],
  };
}

/** @type {(write: () => Promise<void>, otherwise: string) => Promise<void>} */
async function copy(write, otherwise) {
  const outcome = await Promise.resolve()
    .then(write)
    .then(
      () => "Copied.",
      () => `The browser would not copy it. ${otherwise}`,
    );
  if (byId("copied")) show("copied", outcome);
}

const picture = () => fetch(pictureUrl("png")).then((response) => (response.ok ? response.blob() : Promise.reject()));

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  copyGame: () => copy(() => navigator.clipboard.writeText(record().text ?? ""), "Select the text below."),
  copyLink: () => copy(() => navigator.clipboard.writeText(location.href), "The address of this page is the link."),
  copyPicture: () =>
    copy(() => navigator.clipboard.write([new ClipboardItem({ "image/png": picture() })]), "Save it below."),
};
