// A match of gestures, against the computer or someone at the same screen.

import { ask, askAgain, commandFor } from "../api.js";
import { absence, button, byId, enable, folded, h, messageOf, show, warning } from "../dom.js";
import { arrival, giveUp, inTurn, withdrawAll } from "../queue.js";
import { canUndo, get, keepSecret, refresh, secret, tell, told, update } from "../state.js";
import { word } from "../words.js";
import { diagram } from "./diagram.js";
import { asTyped, game, judgedSoFar, match, rules } from "./match.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("./match.js").Round} Round */

/** Those that wait for the verdict on an earlier round. The prompt goes by them, so each counts as it says. */
let picksWaiting = 0;

const twoPeople = () => get("against") === "person";

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  setGame(value, control) {
    withdrawAll();
    update({ [String(control.dataset.field)]: value, rounds: "" });
  },
  newMatch: () =>
    inTurn(() => {
      keepSecret(undefined);
      update({ rounds: "" });
    }),
  async pick(place, _, event) {
    // The second click of a double one is no pick.
    if (/** @type {MouseEvent} */ (event).detail > 1) return;
    if (twoPeople()) byId("prompt").focus();
    picksWaiting++;
    refresh();
    await inTurn(() => pick(Number(place)));
    picksWaiting--;
    refresh();
  },
};

/** @param {number} place */
async function pick(place) {
  askAgain();
  const names = rules().answer?.gestures ?? [];
  // The round before may turn out to have decided the match.
  if ((await arrival(match(names))).answer?.winner !== null) return;
  const first = secret();
  if (!twoPeople()) {
    const { answer, failure } = await arrival(ask("rpsls/play", { player1: names[place], ...game() }));
    if (answer) update(withRound(place, names.indexOf(answer.player2)));
    if (failure) {
      tell(`${messageOf(failure)} ${word("pick")}`, true);
      giveUp();
    }
  } else if (first === undefined) {
    keepSecret(place);
  } else {
    update(withRound(first, place));
  }
}

/** @type {(first: number, second: number) => import("../state.js").Fields} */
const withRound = (first, second) => ({ rounds: [get("rounds"), `${first}-${second}`].filter(Boolean).join(",") });

export function draw() {
  byId("own-label").hidden = get("set") !== "own";
  enable("undo-round", canUndo() || picksWaiting > 0);
  const { answer, failure } = rules();
  if (!answer) {
    // The API gives its reasons in English only.
    const refusal = failure?.problem && warning(word("badSet"), " ", h("span", { lang: "en" }, failure.problem.detail));
    show("prompt");
    show("hands", refusal || absence({ failure }, word("waiting")));
    show("match");
    show("rules");
    return;
  }
  const typed = asTyped(answer);
  const reply = match(answer.gestures);
  const judged = judgedSoFar(answer.gestures);
  const rounds = judged?.rounds.map(typed.round) ?? [];
  const closed = Boolean(reply.answer?.winner || reply.failure?.problem);

  show("prompt", promptOf(reply));
  show("hands", ...typed.gestures.map((name, place) => button(name, "pick", place, { "aria-disabled": closed })));
  show("match", ...(judged ? [scoreOf(judged), listOf(rounds), commandsOf(judged, reply.command)] : []));
  show("rules", diagram(typed, rounds.at(-1)));
}

/** @param {"player1" | "player2"} player */
const nameOf = (player) => word(twoPeople() ? player : player === "player1" ? "you" : "computer");

/** @param {import("../api.js").Reply<Schemas["MatchAnswer"]>} reply */
function promptOf({ answer, failure }) {
  const winner = answer?.winner;
  if (failure?.problem)
    return warning(word(failure.problem.code === "match-already-decided" ? "overEarlier" : "refused"));
  if (failure) return absence({ failure }, "");
  if (winner === "player1" && !twoPeople()) return word("youWin");
  if (winner === "player1" || winner === "player2") return `${nameOf(winner)} ${word("winsTheMatch")}`;
  if (told()?.bad && picksWaiting === 0) return warning(told()?.text);
  if (!twoPeople()) return word(picksWaiting > 0 ? "waiting" : "pick");
  return word((picksWaiting + (secret() === undefined ? 0 : 1)) % 2 === 0 ? "firstPicks" : "secondPicks");
}

/** @param {Schemas["MatchAnswer"]} judged */
const scoreOf = ({ score }) =>
  h(
    "h2",
    { class: "score" },
    h("span", {}, `${nameOf("player1")}: ${score.player1}`),
    h("span", {}, `${nameOf("player2")}: ${score.player2}`),
  );

/** @param {Round} round */
function outcomeOf({ winner, rule }) {
  if (winner === "draw") return `${word("draw")}.`;
  const you = winner === "player1" && !twoPeople();
  return `${rule}. ${you ? word("youWinTheRound") : `${nameOf(winner)} ${word("winsTheRound")}`}`;
}

/** @param {Round[]} rounds */
const listOf = (rounds) =>
  h(
    "ol",
    { reversed: "" },
    ...rounds
      .map((round) => h("li", {}, h("b", {}, `${round.player1} – ${round.player2}`), `: ${outcomeOf(round)}`))
      .reverse(),
  );

/** @type {(judged: Schemas["MatchAnswer"], forTheMatch: string) => Element} */
function commandsOf({ rounds }, forTheMatch) {
  const last = rounds.at(-1);
  const forTheRound = last && commandFor("rpsls/round", { player1: last.player1, player2: last.player2, ...game() });
  return folded([forTheRound, forTheMatch].filter(Boolean).join("\n\n"));
}
