// A match of gestures. The state has its rounds, each as the places of two gestures in the list.

import { ask, commandFor, known } from "../api.js";
import { absence, button, byId, enable, folded, h, show } from "../dom.js";
import { canUndo, get, number, refresh, update } from "../state.js";
import { language, word } from "../words.js";
import { diagram } from "./diagram.js";

/** @typedef {import("../api.js").Schemas} Schemas */

/**
 * The round under way, which the URL must not give away. It belongs to one state, and lapses with it.
 * @type {{ hash: string, first: number, failure?: import("../api.js").Failure } | undefined}
 */
let begun;

const underWay = () => (begun?.hash === location.hash ? begun : undefined);
const twoPeople = () => get("against") === "person";

function game() {
  const sets = { classic: ["rock", "paper", "scissors"], own: get("own").split(",") };
  return { gestures: Object.entries(sets).find(([name]) => name === get("set"))?.[1], lang: language() };
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  setGame: (value, control) => update({ [String(control.dataset.field)]: value, rounds: "" }),
  newMatch() {
    begun = undefined;
    update({ rounds: "" });
  },
  pick(place, _, event) {
    // The second click of a double one is no pick.
    if (/** @type {MouseEvent} */ (event).detail > 1) return;
    const round = underWay();
    if (!twoPeople()) {
      if (!round || round.failure) playTheComputer(Number(place));
    } else if (round) {
      finish(round.first, Number(place));
    } else {
      begun = { hash: location.hash, first: Number(place) };
      byId("prompt").tabIndex = -1;
      byId("prompt").focus();
      refresh();
    }
  },
};

/** @param {number} place */
async function playTheComputer(place) {
  const names = known("rpsls/rules", game()).answer?.gestures ?? [];
  const round = { hash: location.hash, first: place };
  const reply = ask("rpsls/play", { player1: names[place], ...game() });
  begun = round;
  refresh();
  await reply.arrived;
  if (underWay() !== round) {
    begun = begun === round ? undefined : begun;
  } else if (reply.answer) {
    finish(place, names.indexOf(reply.answer.player2));
  } else {
    begun = { ...round, failure: reply.failure };
    refresh();
  }
}

/** @type {(first: number, second: number) => void} */
function finish(first, second) {
  begun = undefined;
  update({ rounds: [get("rounds"), `${first}-${second}`].filter(Boolean).join(",") });
}

export function draw() {
  const rules = known("rpsls/rules", game());
  const names = rules.answer?.gestures ?? [];
  const rounds = get("rounds")
    .split(",")
    .filter(Boolean)
    .map((round) => round.split("-").map((place) => names[Number(place)]))
    .map(([player1, player2]) => ({ player1, player2 }));
  const match = rules.answer && known("rpsls/match", { rounds, firstTo: number("to", 1, 99), ...game() });
  const waits = !twoPeople() && underWay() && !underWay()?.failure;
  const open = match?.answer?.winner === null && !waits;

  byId("own-label").hidden = get("set") !== "own";
  enable("undo-round", canUndo());
  show("prompt", match?.answer && promptOf(match.answer));
  show("hands", ...names.map((name, place) => button(name, "pick", place, { "aria-disabled": !open })));
  show("rules", rules.answer ? diagram(rules.answer, match?.answer?.rounds.at(-1)) : trouble(rules, "badSet"));
  show("match", ...(match?.answer ? scoreOf(match.answer, match.command) : [match && trouble(match, "refused")]));
}

/**
 * The API explains in English only.
 * @type {(reply: { failure?: import("../api.js").Failure }, refusal: import("../words.js").Word) => Element}
 */
const trouble = (reply, refusal) =>
  reply.failure?.problem ? h("p", { class: "bad" }, word(refusal)) : absence(reply, word("waiting"));

/** @param {"player1" | "player2"} player */
const nameOf = (player) => word(twoPeople() ? player : player === "player1" ? "you" : "computer");

/** @param {Schemas["MatchAnswer"]} match */
function promptOf({ winner }) {
  const round = underWay();
  if (winner === "player1" && !twoPeople()) return word("youWin");
  if (winner === "player1" || winner === "player2") return `${nameOf(winner)} ${word("winsTheMatch")}`;
  if (round?.failure) return h("span", { class: "bad" }, `${word(round.failure.trouble)} ${word("pick")}`);
  if (twoPeople()) return word(round ? "secondPicks" : "firstPicks");
  return word(round ? "waiting" : "pick");
}

/** @type {(match: Schemas["MatchAnswer"], command: string) => (Element | false)[]} */
function scoreOf({ score, rounds }, command) {
  const last = rounds.at(-1);
  const items = rounds.map(({ player1, player2, rule }) =>
    h("li", {}, h("b", {}, `${player1} – ${player2}`), `: ${rule ?? word("draw")}`),
  );
  const commands = last
    ? `${commandFor("rpsls/round", { player1: last.player1, player2: last.player2, ...game() })}\n\n${command}`
    : command;
  return [
    h("h2", {}, `${nameOf("player1")} ${score.player1} – ${score.player2} ${nameOf("player2")}`),
    h("ol", { reversed: "" }, ...items.reverse()),
    folded(commands),
  ];
}
