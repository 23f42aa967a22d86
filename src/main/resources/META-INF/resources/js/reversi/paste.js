// The one box that takes any board, game or link. Several games are a season.

import { ask, mayPass, troubleAmong } from "../api.js";
import { byId, messageOf } from "../dom.js";
import { arrival, inTurn } from "../queue.js";
import { receiveText } from "../season/season.js";
import { get, tell, update, visit } from "../state.js";
import { STANDARD_START } from "./line.js";
import { fieldsOfEntry } from "./record.js";

/** In the puzzle's input, one of these plays black and the other white. */
const RIVALS = ["oda", "yukiko"];

const OWN_LINK = /#(?:reversi|files|gestures)\?[^\s<>")\]]+/;

const box = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

/** What the box held when it was last refused. */
let refused = "";

export function openPasted() {
  const text = box.value;
  if (text.trim()) inTurn(() => open(text));
}

/** @param {string} text */
async function open(text) {
  // An earlier click has opened it, or the user is still typing.
  if (box.value !== text) return;
  const link = OWN_LINK.exec(text)?.[0];
  if (link) return opened(text, () => visit(link));

  // A replay reads boards too, and an audit keeps the tags and takes a damaged game.
  const [replay, audit] = [ask("reversi/replay", { moves: text }), ask("reversi/audit", { text, includeGames: true })];
  tell("Reading…");
  await Promise.all([arrival(replay), arrival(audit)]);
  const trouble = troubleAmong([replay, audit]);
  const games = audit.answer?.games ?? [];
  const [entry, another] = games;
  // A replay passes over games without moves, and may read a board where an audit sees several faults.
  const isASeason = replay.answer
    ? another && games.some(({ moveCount, code }) => moveCount === 0 && !code)
    : another || audit.failure?.problem?.field === "columns";
  refused = text;
  if (trouble) {
    tell(messageOf(trouble), true, mayPass(trouble) ? "open" : "");
  } else if (isASeason) {
    opened(text, () => receiveText(text));
  } else if (replay.answer || /[a-h]\d/.test(entry?.moves ?? "")) {
    const sameGame = entry && (!replay.answer || replay.answer.moves === entry.moves) ? entry : undefined;
    const fields = { ...(sameGame && fieldsOfEntry(sameGame)), ...(replay.answer && fieldsOfReplay(replay.answer)) };
    const settings = { show: get("show"), time: get("time"), reviewLevel: get("reviewLevel") };
    opened(text, () => update({ ...settings, ...fields }, { afresh: true }));
    if (sameGame?.detail) tell(sameGame.detail, true);
  } else if (replay.failure) {
    tell(messageOf(replay.failure), true);
  }
}

/** @type {(text: string, change: () => void) => void} */
function opened(text, change) {
  refused = "";
  if (box.value === text) {
    box.value = "";
    // The arrow keys then step through the moves.
    byId("step").focus({ preventScroll: true });
  }
  change();
}

/** @param {import("../api.js").Schemas["ReplayAnswer"]} answer */
function fieldsOfReplay({ start, moves, record, next, toMove, basis }) {
  const board = start.board.join("");
  const turn = basis === "disc-count" || basis === "only-mover" ? "" : (start.toMove ?? "");
  const rivals = next && RIVALS.includes(next) ? [next, ...RIVALS.filter((name) => name !== next)] : [];
  const [black, white] = toMove === "black" ? rivals : rivals.reverse();
  return {
    ...(board === STANDARD_START && turn === "black" ? {} : { board, turn }),
    moves,
    black: record.blackName ?? black ?? "",
    white: record.whiteName ?? white ?? "",
  };
}

box.addEventListener("paste", () => {
  // A paste within refused text mends it, and one at its end is meant to take its place.
  if (box.value === refused && box.selectionStart === refused.length) box.select();
  setTimeout(openPasted);
});

box.addEventListener("input", () => tell(""));

box.addEventListener("keydown", (event) => {
  // A board or a record that is being typed needs its line ends.
  if (event.key === "Enter" && !event.shiftKey && /^.*[a-h][1-8].*$/i.test(box.value)) {
    event.preventDefault();
    openPasted();
  }
});
