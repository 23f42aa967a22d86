// The game as text, as a link and as a picture, which all three end at the same move.

import { askAgain, countWaiting, known, quoted, urlOf } from "../api.js";
import { absence, button, counted, folded, h, messageOf, p, row, warning } from "../dom.js";
import { fieldsOf, get, linkTo, oneOf, tell, update } from "../state.js";
import { requestOf, upTo } from "./line.js";
import { factsIn, pgnOf, resultOf } from "./record.js";
import { sceneOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{ answer?: { text: string, skipped?: { detail: string }[] }, failure?: import("../api.js").Failure, arrived?: Promise<unknown> }} Text */

/**
 * The recorded result belongs to the whole game alone.
 * @param {Scene} scene
 */
function sharedIn({ line, made, length, rest, end }) {
  const whole = made === length || get("part") === "all";
  const recorded = whole && !rest && !get("trial") ? get("result") : "";
  return { line: whole ? line : upTo(line, made), recorded, result: recorded || (whole ? resultOf(end?.score) : "") };
}

/** @param {Scene} scene */
function linkOf(scene) {
  const { line, recorded } = sharedIn(scene);
  const fields = { ...line, ...factsIn(fieldsOf()), result: recorded, reviewLevel: get("reviewLevel") };
  return String(new URL(linkTo("reversi", fields), location.href));
}

/** @type {(scene: Scene) => Text} */
function textOf(scene) {
  if (!scene.end) return { failure: scene.failure, arrived: scene.awaited?.arrived };
  const { line, result } = sharedIn(scene);
  const to = oneOf("as", ["pgn", "ggf", "sgf", "csv"]);
  if (to) return known("reversi/convert", { text: pgnOf(line, factsIn(fieldsOf()), result), to, skipFaulty: true });
  const start = line.board && `${line.board} ${line.turn.charAt(0)}`.trim();
  return { answer: { text: [start, line.moves].filter(Boolean).join("\n") } };
}

/** @param {Scene} scene */
const pictureRequest = (scene) => ({
  ...requestOf(sharedIn(scene).line),
  numbers: get("numbers") ? true : undefined,
  blackName: get("black").trim() || undefined,
  whiteName: get("white").trim() || undefined,
});

/** @type {(scene: Scene, format: string) => string} */
function pictureUrl(scene, format) {
  const given = Object.entries({ ...pictureRequest(scene), format }).filter(([, value]) => value);
  return String(urlOf(`reversi/picture?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`));
}

/** @type {import("./view.js").Panel} */
export function share(scene) {
  const { made, length, rest } = scene;
  const text = textOf(scene);
  const refusal = text.answer?.skipped?.[0]?.detail;
  const picture = scene.end && known("reversi/picture", pictureRequest(scene));
  /** @type {(label: string, part: string) => Element} */
  const choice = (label, part) => button(label, "sharePart", part, { "aria-pressed": oneOf("part", ["all"]) === part });
  return {
    controls: [button("Copy game", "copyGame"), button("Copy link", "copyLink"), button("Copy picture", "copyPicture")],
    content: [
      made < length && row("Share", choice(`up to move ${made}`, ""), choice(`all ${counted(length, "move")}`, "all")),
      rest && warning(`Only the first ${counted(length, "move")} can be shared, until the game is mended.`),
      refusal && warning(refusal, " Correct it under Repair."),
      !text.answer && absence(text, "One moment…"),
      text.answer && !refusal && h("pre", { id: "record" }, text.answer.text || "No moves yet."),
      h("p", { class: "quiet" }, h("a", { id: "link", href: linkOf(scene) }, linkOf(scene))),
      picture?.answer && h("img", { src: `data:image/png;base64,${picture.answer.base64}`, alt: "The board" }),
      picture?.failure && !text.failure && absence(picture, ""),
      p(
        "Save the picture as ",
        h("a", { href: pictureUrl(scene, "png"), download: "board.png" }, "PNG"),
        " or ",
        h("a", { href: pictureUrl(scene, "svg"), download: "board.svg" }, "SVG"),
        ".",
      ),
      folded(`curl ${quoted(pictureUrl(scene, "png"))} -o board.png`),
    ],
  };
}

/**
 * The browser allows a copy only at the click, but waits for the content, and leaves the clipboard as it was without it.
 * @type {(type: string, make: () => Promise<BlobPart>, what: string) => Promise<void>}
 */
async function copy(type, make, what) {
  countWaiting(1);
  askAgain();
  tell("Copying…");
  const content = make().then((part) => new Blob([part], { type }));
  const written = (async () => navigator.clipboard.write([new ClipboardItem({ [type]: content })]))();
  const [made, copied] = await Promise.allSettled([content, written]);
  if (made.status === "rejected") tell(`Nothing was copied. ${made.reason.message}`, true);
  else if (copied.status === "rejected") tell(`The browser would not copy ${what}. Take it from below.`, true);
  else tell(`Copied ${what}.`);
  countWaiting(-1);
}

/**
 * @template T
 * @param {() => { answer?: T, failure?: import("../api.js").Failure, arrived?: Promise<unknown> }} replyNow
 * @returns {Promise<T>}
 */
async function answerOf(replyNow) {
  const asked = location.hash;
  while (asked === location.hash) {
    const { answer, failure, arrived } = replyNow();
    if (answer) return answer;
    if (failure) throw new Error(messageOf(failure));
    await arrived;
  }
  throw new Error("The page had moved on before it arrived.");
}

async function gameText() {
  const { text, skipped } = await answerOf(() => textOf(sceneOf()));
  if (!text || skipped?.length) throw new Error(skipped?.[0]?.detail ?? "There are no moves yet.");
  return text;
}

async function pictureBytes() {
  const { base64 } = await answerOf(() => known("reversi/picture", pictureRequest(sceneOf())));
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  sharePart: (part) => update({ part }, { minor: true }),
  copyGame: () => copy("text/plain", gameText, "the game"),
  copyLink: () => copy("text/plain", async () => linkOf(sceneOf()), "the link"),
  copyPicture: () => copy("image/png", pictureBytes, "the picture"),
};
