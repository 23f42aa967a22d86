// What the board shows if that is not simply the user's game: a trial, or a game of the season. And the ways on from there.

import { button, h, messageOf, warning } from "../dom.js";
import { arrival, inTurn } from "../queue.js";
import { differs, entryOf, setDraft } from "../season/mends.js";
import { gameAt, mend, takeBack } from "../season/season.js";
import { fieldsOf, get, tell, update } from "../state.js";
import { gameLine, shownLine, startAlike } from "./line.js";
import { lineOfEntry } from "./record.js";
import { sceneOnceKnown } from "./scene.js";
import { asGame, levelBelow, levelOfTheGame } from "./trials.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * By kind: a trial's label, and the way back to it.
 * @type {Map<string | undefined, string[]>}
 */
const WORDS = new Map([
  ["found", ["A possible game", "Back to the possible game"]],
  ["repair", ["A mend", "Back to the mend"]],
  ["better", ["The better line", "Back to the better line"]],
]);

/** @param {import("../state.js").Fields} level */
const wordsFor = (level) =>
  WORDS.get(level.trial) ??
  (startAlike(shownLine(level), gameLine())
    ? ["A side line", "Back to the side line"]
    : ["Another board", "Back to the other board"]);

/** The game of the season that is open, unless another file or another board has taken its place. */
export function seasonGame() {
  const game = gameAt(get("season"), Number(get("game")));
  return game && startAlike(lineOfEntry(game), gameLine()) ? game : undefined;
}

const onTheBoard = () => ({ moves: gameLine().moves, result: get("result") });

/** @type {(label: string, ...buttons: import("../dom.js").Child[]) => import("../dom.js").Child[]} */
const labelled = (label, ...buttons) => [h("b", {}, label), ...buttons];

export const keepButton = () =>
  button("Keep in the season", "keepInSeason", "", { id: "keep-in-season", class: "main" });

/** @param {Scene} scene */
export function barOf({ rest }) {
  const game = seasonGame();
  if (get("trial")) {
    const below = levelBelow();
    return labelled(
      String(wordsFor(fieldsOf())[0]),
      button(below.trial ? wordsFor(below)[1] : "Back to the game", "leaveTrial", "", { id: "leave-trial" }),
      levelBelow(below).trial && button("All the way back", "leaveTrials"),
      button("Keep", "keepTrial", "", { id: "keep-trial", class: get("trial") === "repair" ? "main" : null }),
    );
  }
  if (!game) return [];
  const back = (label = "Back to the season") => button(label, "go", "files", { id: "to-season" });
  if (!differs(game, onTheBoard())) return labelled(`Game ${game.index}${game.mend ? ", mended" : ""}`, back());
  if (!differs(entryOf(game), onTheBoard())) return labelled(`Game ${game.index}, as written`, back());
  return labelled("Not kept yet", back("Back"), !rest && keepButton());
}

/** Says where a change on the board leaves the season, if that is not what one would think. */
export function seasonsStatus() {
  const game = seasonGame();
  if (get("season") && !game) {
    return warning(
      "This game's season is not open here, so no change reaches it. Open the game from its list to mend it.",
    );
  }
  const undone = game?.mend && !get("trial") && differs(game, onTheBoard()) && !differs(entryOf(game), onTheBoard());
  return undone && warning("The season still has your mend. ", button("Take it back", "takeBack", game.index));
}

/** So that a look at the season loses no change that is not kept yet. */
export function rememberChanges() {
  const game = seasonGame();
  if (game && !get("trial")) setDraft(game, onTheBoard());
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
  const arrived = mend(game, { moves: line.moves, result }, end?.score ?? null);
  await arrival({ arrived });
  const { objection, failure } = await arrived;
  update({ ...asGame(line), result, at: get("at") });
  if (failure) tell(`It is not in the season yet. ${messageOf(failure)}`, true, "keepInSeason");
  else tell(objection ? `It is not in the season yet. ${objection}` : "The mend is in the season.", Boolean(objection));
}

async function keepTrial() {
  const isMend = get("trial") === "repair";
  const result = isMend ? get("trialResult") || get("result") : "";
  if (isMend && seasonGame()) await keepInSeason(result);
  else update({ ...asGame(shownLine()), result });
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  leaveTrial: () => inTurn(() => get("trial") && update(levelBelow())),
  leaveTrials: () => inTurn(() => update(levelOfTheGame())),
  keepTrial: () => inTurn(() => get("trial") && keepTrial()),
  keepInSeason: () => inTurn(() => keepInSeason(get("result"))),
  takeBack: (index) => takeBack(Number(index)),
};
