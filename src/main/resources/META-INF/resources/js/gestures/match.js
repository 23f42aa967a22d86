// The match that the state describes, as the API has judged it, in the names that the players chose.

import { known, remembered } from "../api.js";
import { get, number } from "../state.js";
import { language, word } from "../words.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {Omit<Schemas["RoundAnswer"], "verdict">} Round */

const CLASSIC = ["rock", "paper", "scissors"];

const ownNames = () =>
  get("set") === "own"
    ? get("own")
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean)
    : undefined;

/** The fields of a request that say which game is played. */
export const game = () => ({ gestures: get("set") === "classic" ? CLASSIC : ownNames(), lang: language() });

export const rules = () => known("rpsls/rules", game());

/**
 * Each round is in the state as the places of two gestures in the list.
 * @param {string[]} names
 */
const roundsIn = (names) =>
  get("rounds")
    .split(",")
    .filter(Boolean)
    .map((round) => round.split("-").map((place) => names[Number(place)]))
    .map(([player1, player2]) => ({ player1, player2 }));

/** @param {string[]} names */
export const match = (names, firstTo = number("to", 1, 99)) =>
  known("rpsls/match", { rounds: roundsIn(names), firstTo, ...game() });

/**
 * As many of the rounds as have been judged, so that the score stays while the latest is on its way.
 * @param {string[]} names
 */
export function judgedSoFar(names) {
  const rounds = roundsIn(names);
  if (match(names).failure?.problem?.code === "match-already-decided") match(names, rounds.length);
  return remembered("rpsls/match")
    .filter(({ request, answer }) => {
      const ours = { ...request, rounds: rounds.slice(0, answer.rounds.length), ...game() };
      return JSON.stringify(ours) === JSON.stringify(request);
    })
    .map(({ answer }) => answer)
    .sort((one, other) => other.rounds.length - one.rounds.length)[0];
}

/**
 * The API names a known gesture in the language of its answer, even in a list of one's own.
 * @param {Schemas["RulesAnswer"]} answer
 */
export function asTyped(answer) {
  const gestures = ownNames() ?? answer.gestures;
  /** @param {string} name */
  const typed = (name) => gestures[answer.gestures.indexOf(name)] ?? name;
  const rules = answer.rules.map(({ winner, loser, rule }) => ({
    winner: typed(winner),
    loser: typed(loser),
    rule:
      typed(winner) === winner && typed(loser) === loser ? rule : `${typed(winner)} ${word("beats")} ${typed(loser)}`,
  }));
  /** @type {(round: Round) => Round} */
  const round = ({ winner, player1, player2, rule }) => ({
    winner,
    player1: typed(player1),
    player2: typed(player2),
    rule: rules[answer.rules.findIndex((each) => each.rule === rule)]?.rule ?? null,
  });
  return { gestures, rules, round };
}
