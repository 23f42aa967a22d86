// The server's standings with their doubts, and the terms that a director can set.

import {
  absence,
  button,
  byId,
  counted,
  enable,
  firstOf,
  folded,
  h,
  option,
  p,
  quiet,
  setValue,
  show,
  table,
} from "../dom.js";
import { linkToGame } from "./games.js";
import { current, setTerms, standingsRequest } from "./season.js";
import { commandToSend } from "./upload.js";

/** @typedef {import("./season.js").Season} Season */
/** @typedef {import("../api.js").Schemas["StandingsAnswer"]} Standings */

const HEADINGS = ["Rank", "Player", "Games", "Wins", "Draws", "Losses", "Byes", "Points", "Discs", "Tie-break"];

/** @param {Season} season */
export function drawStandings(season) {
  const { standings, terms, upload } = season;
  const answer = standings?.answer;
  const playing = answer?.players.filter(({ withdrew }) => !withdrew).map(({ name }) => name) ?? [];
  byId("ranking").hidden = !standings || (answer?.players.length === 0 && !season.games.some((game) => game.blackName));
  enable("print", Boolean(answer));
  setValue(byId("brightwell"), terms.brightwell);
  byId("brightwell").setAttribute("placeholder", terms.brightwell || !answer ? "" : figureOf(answer.brightwell));
  show(
    "withdraw",
    option("", "choose a player"),
    ...playing.sort((one, other) => one.localeCompare(other)).map((name) => option(name)),
  );
  byId("withdraw").value = "";
  show(
    "withdrawn",
    ...terms.withdrawn.map((name) =>
      button(`${name} ✕`, "reinstate", name, { "aria-label": `${name} has not withdrawn` }),
    ),
  );
  show(
    "ranked",
    ...(answer
      ? [doubtsOf(season, answer), tableOf(answer), termsOf(answer)]
      : [standings && absence(standings, "Adding up the points…")]),
    answer && folded(commandToSend(upload, "reversi/standings", standingsRequest(season))),
  );
}

/** @param {number} figure */
const figureOf = (figure) => String(Number(figure.toFixed(2)));

/** @param {Standings} standings */
function tableOf({ players }) {
  const decimals = players.every(({ tieBreak }) => Number.isInteger(tieBreak)) ? 0 : 2;
  const rows = players.map(({ rank, name, withdrew, games, wins, draws, losses, byes, points, discs, tieBreak }) => [
    rank,
    h("span", {}, name, withdrew && h("small", {}, " (withdrawn)")),
    ...[games, wins, draws, losses, byes, points.toFixed(1), discs, tieBreak.toFixed(decimals)],
  ]);
  return table("standings", HEADINGS, rows);
}

/** @param {Standings} standings */
const termsOf = ({ roundCount, brightwell, playOffCount }) =>
  quiet(
    `After ${counted(roundCount, "round")}. The tie-break is the Brightwell quotient, with the coefficient ${figureOf(brightwell)}.`,
    playOffCount > 0 &&
      ` ${counted(playOffCount, "game is a play-off, and does", "games are play-offs, and do")} not count.`,
  );

/** @type {(season: Season, standings: Standings) => Element} */
function doubtsOf({ games }, { doubts, doubtCount }) {
  const items = doubts.map(({ file, line, index, detail }) => {
    const game = games[(index ?? 0) - 1];
    const place = [file, index ? `game ${index}` : line && `line ${line}`].filter(Boolean).join(", ");
    return [h(game ? "a" : "span", { href: game && linkToGame(game) }, place), place && ": ", detail];
  });
  return h(
    "div",
    { id: "doubts" },
    doubtCount > 0 &&
      p(h("b", { class: "bad" }, `${counted(doubtCount, "doubt")} to settle before you announce this table:`)),
    doubtCount > 0 && firstOf(items, doubtCount, "doubt"),
  );
}

const withdrawn = () => current()?.terms.withdrawn ?? [];

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  setBrightwell: (brightwell) => setTerms({ brightwell }),
  withdraw: (name) => name && setTerms({ withdrawn: [...withdrawn(), name] }),
  reinstate: (name) => setTerms({ withdrawn: withdrawn().filter((other) => other !== name) }),
  print: () => print(),
};
