// What the board shows if that is not simply the user's game: a trial, or a game of the season. And the ways on from there.

import { button, h } from "../dom.js";
import { arrival, inTurn } from "../queue.js";
import { gameAt, mend } from "../season/season.js";
import { get, tell, update } from "../state.js";
import { asGame, gameLine, movesInCommon, NO_TRIAL, shownLine, startAlike } from "./line.js";
import { lineOfEntry } from "./record.js";
import { sceneOnceKnown } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @type {Record<string, string>} */
const TRIALS = { found: "A possible game", repair: "A mend", better: "The better line" };

/** The game of the season that was opened, unless another file has taken its place. */
export const seasonGame = () => gameAt(get("season"), Number(get("game")));

/** @type {(label: string, ...buttons: (Element | false)[]) => import("../dom.js").Child[]} */
const labelled = (label, ...buttons) => [h("b", {}, label), ...buttons];

/** @param {Scene} scene */
export function barOf({ line, rest }) {
  const game = seasonGame();
  if (get("trial")) {
    const kind = Object.hasOwn(TRIALS, get("trial")) && TRIALS[get("trial")];
    return labelled(
      kind || (startAlike(line, gameLine()) ? "A side line" : "Another board"),
      button("Back to the game", "leaveTrial", "", { id: "leave-trial" }),
      button("Keep", "keepTrial", "", { id: "keep-trial", class: get("trial") === "repair" ? "main" : null }),
    );
  }
  if (!game) return [];
  const saved = lineOfEntry(game);
  const differs = line.moves !== saved.moves || get("result") !== (game.result ?? "");
  const keepable = !rest && startAlike(line, saved) && (differs || game.code);
  return labelled(
    `Game ${game.index}${game.mended && !differs ? ", mended" : ""}`,
    button(keepable ? "Season" : "Back to the season", "go", "files", { id: "to-season" }),
    Boolean(keepable) && button("Keep in the season", "keepInSeason", "", { id: "keep-in-season" }),
  );
}

/**
 * Puts the line on the board into the season, if it then has no fault.
 * @param {string} result
 */
async function keepInSeason(result) {
  const { line, end } = await sceneOnceKnown();
  const game = seasonGame();
  if (!game) return;
  tell("Checking it for the season…");
  // It goes on if the user leaves meanwhile.
  const arrived = mend(game, { moves: line.moves, result, score: end?.score ?? null });
  await arrival({ arrived });
  const objection = await arrived;
  if (!objection) update({ ...asGame(line), result, at: get("at") });
  tell(objection ? `It is not in the season yet. ${objection}` : "The mend is in the season.", Boolean(objection));
}

async function keepTrial() {
  const isMend = get("trial") === "repair";
  const result = isMend ? get("trialResult") || get("result") : "";
  if (isMend && seasonGame() && !(await sceneOnceKnown()).rest) await keepInSeason(result);
  else update({ ...asGame(shownLine()), result });
}

/** A review goes on from where the line left the game. */
function leaveTrial() {
  const branches = get("show") === "review" && startAlike(shownLine(), gameLine());
  update({ ...NO_TRIAL, at: branches ? String(movesInCommon(shownLine(), gameLine())) : "" });
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  leaveTrial: () => inTurn(leaveTrial),
  keepTrial: () => inTurn(() => get("trial") && keepTrial()),
  keepInSeason: () => inTurn(() => keepInSeason(get("result"))),
};
