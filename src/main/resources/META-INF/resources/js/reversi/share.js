// The game as text, as a link and as a picture, which all three end at the same move.

import { ask, askAgain, bytesOf, countWaiting, known, quoted, urlOf } from "../api.js";
import { absence, button, counted, folded, h, messageOf, p, quiet, row, warning } from "../dom.js";
import { arrival, inTurn } from "../queue.js";
import { fieldsOf, get, linkTo, oneOf, tell, update } from "../state.js";
import { requestOf, upTo } from "./line.js";
import { factsIn, resultOf, tagsIn } from "./record.js";
import { isTurnInDoubt, sceneOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{ content?: BlobPart, objection?: string }} Copy */

const ASK_FIRST = "Say first whose turn it is, since a shared game would take the guess for a fact.";

const format = () => oneOf("as", ["pgn", "ggf", "sgf", "csv"]);

/**
 * The recorded result belongs to the whole game alone.
 * @param {Scene} scene
 */
function sharedIn({ line, made, length, rest, end }) {
  const whole = made === length || get("part") === "all";
  const recorded = whole && !rest && !get("trial") ? get("result") : "";
  return { line: whole ? line : upTo(line, made), recorded, onTheBoard: whole ? resultOf(end?.score) : "" };
}

/** @param {Scene} scene */
function linkOf(scene) {
  const { line, recorded } = sharedIn(scene);
  const fields = { ...line, ...factsIn(fieldsOf()), result: recorded, reviewLevel: get("reviewLevel") };
  return String(new URL(linkTo("reversi", fields), location.href));
}

/** @param {Scene} scene */
const namedRequest = (scene) => ({
  ...requestOf(sharedIn(scene).line),
  blackName: get("black").trim() || undefined,
  whiteName: get("white").trim() || undefined,
});

/** @param {Scene} scene */
function textRequest(scene) {
  const { recorded, onTheBoard } = sharedIn(scene);
  return {
    ...namedRequest(scene),
    result: recorded || onTheBoard || undefined,
    tags: tagsIn(fieldsOf()),
    to: format(),
  };
}

/** @param {Scene} scene */
const pictureRequest = (scene) => ({ ...namedRequest(scene), numbers: get("numbers") ? true : undefined });

/** @param {Scene} scene */
function movesOf(scene) {
  const { board, turn, moves } = sharedIn(scene).line;
  return [`${board} ${turn.charAt(0)}`.trim(), moves].filter(Boolean).join("\n");
}

/** @type {(reply: import("../api.js").Reply<import("../api.js").Schemas["ReplayAnswer"]>) => string | undefined} */
function objectionToResult({ answer, failure }) {
  if (failure?.problem?.field === "result") return `The result ${get("result")} cannot be read.`;
  return answer?.record.resultAgrees === false ? `The result ${get("result")} does not fit the moves.` : undefined;
}

/** @type {(scene: Scene) => import("../dom.js").Child[]} */
function recordOf(scene) {
  if (!scene.end) return [absence(scene, "One moment…")];
  if (!format()) return [h("pre", { id: "record" }, movesOf(scene) || "No moves yet.")];
  const reply = known("reversi/replay", textRequest(scene));
  const { recorded, onTheBoard } = sharedIn(scene);
  const label = onTheBoard ? `Take the board's, ${onTheBoard}` : "Leave it out";
  const offer = button(label, "setResult", onTheBoard, { id: "update-result" });
  const objection = objectionToResult(reply);
  if (objection) return [warning(objection, " ", offer)];
  if (!reply.answer) return [absence(reply, "One moment…")];
  // Such as a resignation, in a game that has since been played out.
  const unchecked = recorded && onTheBoard && reply.answer.record.resultAgrees === null;
  return [
    unchecked && p(`The result is ${recorded}, although the moves end the game. `, offer),
    scene.start?.basis === "disc-count" && quiet("This format has to say whose turn it is, and so has the guess."),
    h("pre", { id: "record" }, reply.answer.text),
  ];
}

/** @type {(scene: Scene, kind: string) => string} */
function pictureUrl(scene, kind) {
  const given = Object.entries({ ...pictureRequest(scene), format: kind }).filter(([, value]) => value);
  return String(urlOf(`reversi/picture?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`));
}

/** @type {import("./view.js").Panel} */
export function share(scene) {
  const { made, length, rest } = scene;
  const controls = Object.keys(COPIES).map((what) =>
    button(`Copy ${what}`, "copy", what, { "aria-disabled": isTurnInDoubt(scene) }),
  );
  if (isTurnInDoubt(scene)) return { controls, content: [warning(ASK_FIRST)] };
  const picture = scene.end && known("reversi/picture", pictureRequest(scene));
  /** @type {(label: string, part: string) => Element} */
  const choice = (label, part) => button(label, "sharePart", part, { "aria-pressed": oneOf("part", ["all"]) === part });
  return {
    controls,
    content: [
      made < length && row("Share", choice(`up to move ${made}`, ""), choice(`all ${counted(length, "move")}`, "all")),
      rest && warning(`Only the first ${counted(length, "move")} can be shared, until the game is mended.`),
      ...recordOf(scene),
      h("p", { class: "quiet" }, h("a", { id: "link", href: linkOf(scene) }, linkOf(scene))),
      picture?.answer && h("img", { src: `data:image/png;base64,${picture.answer.base64}`, alt: "The board" }),
      picture?.failure && absence(picture, ""),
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

/** @type {(scene: Scene) => Promise<Copy>} */
async function copyOfGame(scene) {
  if (scene.failure) return { objection: messageOf(scene.failure) };
  if (!format()) return movesOf(scene) ? { content: movesOf(scene) } : { objection: "There are no moves yet." };
  const reply = await arrival(ask("reversi/replay", textRequest(scene)));
  const objection = objectionToResult(reply) ?? (reply.failure && messageOf(reply.failure));
  return objection ? { objection } : { content: reply.answer?.text ?? "" };
}

/** @type {(scene: Scene) => Promise<Copy>} */
async function copyOfPicture(scene) {
  const { answer, failure } = await arrival(ask("reversi/picture", pictureRequest(scene)));
  if (!answer) return { objection: failure && messageOf(failure) };
  return { content: bytesOf(answer.base64) };
}

/** @type {Record<string, (scene: Scene) => Promise<Copy>>} */
const COPIES = { game: copyOfGame, link: async (scene) => ({ content: linkOf(scene) }), picture: copyOfPicture };

/**
 * In its turn, so that it has the moves that were clicked before it.
 * @param {string} what
 * @returns {Promise<Copy | undefined>}
 */
async function make(what) {
  askAgain();
  tell("Copying…");
  let scene = sceneOf();
  for (; scene.awaited; scene = sceneOf()) await arrival(scene.awaited);
  return isTurnInDoubt(scene) ? { objection: ASK_FIRST } : COPIES[what]?.(scene);
}

/**
 * The browser allows a copy only at the click, but waits for the content, and leaves the clipboard as it was without it.
 * @param {string} what
 */
async function copy(what) {
  countWaiting(1);
  const type = what === "picture" ? "image/png" : "text/plain";
  const made = inTurn(() => make(what));
  const blob = made.then((copy) => (copy?.content ? new Blob([copy.content], { type }) : Promise.reject()));
  const written = (async () => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]))();
  const [had, copied] = await Promise.allSettled([blob, written]);
  if (had.status === "rejected")
    tell(`Nothing was copied. ${(await made)?.objection ?? "A click was not taken."}`, true);
  else if (copied.status === "rejected") tell(`The browser would not copy the ${what}. Take it from below.`, true);
  else tell(`Copied the ${what}.`);
  countWaiting(-1);
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  sharePart: (part) => update({ part }),
  copy,
};
