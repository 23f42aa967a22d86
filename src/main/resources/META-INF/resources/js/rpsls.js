import { call } from "./api.js";
import { byId, command, element, line, show, table, taskRunner, verdict } from "./view.js";

const PICTURES = { rock: "✊", paper: "✋", scissors: "✌️", lizard: "🦎", Spock: "🖖" };
const WORDS = {
  en: {
    match: "Match", draws: "Draws", rounds: "Rounds", headings: ["Player 1", "Player 2", "Verdict"],
    player1: "Player 1 takes the match.", player2: "Player 2 takes the match.",
  },
  nl: {
    match: "Stand", draws: "Gelijk", rounds: "Rondes", headings: ["Speler 1", "Speler 2", "Uitslag"],
    player1: "Speler 1 wint de wedstrijd.", player2: "Speler 2 wint de wedstrijd.",
  },
};

const run = taskRunner("rpsls");
const form = byId("round-form");
const lang = () => byId("language").value;

let rounds = [];
let decided = false;

async function offerGestures() {
  const [english, shown] = await Promise.all(
    ["en", lang()].map(async (each) => (await call("rpsls/rules", { lang: each })).answer.gestures));
  for (const player of ["player1", "player2"]) {
    const chosen = form.elements[`${player}-gesture`]?.value || english[0];
    byId(player).querySelectorAll("label").forEach((label) => label.remove());
    byId(player).append(...english.map((gesture, index) =>
      element("label", { lang: lang() },
        element("input", { type: "radio", name: `${player}-gesture`, value: gesture, ...(gesture === chosen && { checked: "" }) }),
        element("span", { "aria-hidden": true }, ` ${PICTURES[gesture]} `),
        shown[index])));
  }
}

function showRound({ answer, command: text }) {
  byId("round").lang = lang();
  show("round", verdict(answer.verdict), line(answer.rule ?? `${answer.player1} = ${answer.player2}`), command(text));
}

async function showMatch(played) {
  const firstTo = Number(byId("first-to").value);
  const { answer, command: text } = await call("rpsls/match", { rounds: played, firstTo, lang: lang() });
  const { winner, score } = answer;
  const words = WORDS[lang()];
  rounds = played;
  decided = winner !== null;
  byId("match").lang = lang();
  show("match",
    verdict(`${words.match}: ${score.player1}-${score.player2}`),
    winner && line(words[winner]),
    line(`${words.draws}: ${score.draws}.`),
    table(words.rounds, words.headings, answer.rounds.map((round) => [round.player1, round.player2, round.verdict])),
    command(text));
}

async function judge() {
  const [player1, player2] = ["player1", "player2"].map((player) => form.elements[`${player}-gesture`].value);
  const result = byId("computer").checked
    ? await call("rpsls/play", { player1, lang: lang() })
    : await call("rpsls/round", { player1, player2, lang: lang() });
  await showMatch([...(decided ? [] : rounds), { player1, player2: result.answer.player2 }]);
  showRound(result);
}

async function translate() {
  await offerGestures();
  if (rounds.length > 0) {
    showRound(await call("rpsls/round", { ...rounds.at(-1), lang: lang() }));
    await showMatch(rounds);
  }
}

function newMatch() {
  rounds = [];
  show("round");
  show("match");
}

const hidePlayer2 = () => (byId("player2").hidden = byId("computer").checked);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run("round-problem", judge);
});
byId("language").addEventListener("change", () => run("round-problem", translate));
byId("first-to").addEventListener("change", () => run("round-problem", () => rounds.length && showMatch(rounds)));
byId("new-match").addEventListener("click", () => run("round-problem", newMatch));
byId("computer").addEventListener("change", hidePlayer2);

hidePlayer2();
run("round-problem", offerGestures);
