// The mistakes of a game, each shown on the board from which it was made, with the better line one click away.

import { ask, known } from "../api.js";
import { absence, button, counted, folded, h, messageOf, p, quiet, table, warning } from "../dom.js";
import { arrival, inTurn } from "../queue.js";
import { get, tell, update } from "../state.js";
import { lossOf, outlook } from "./advice.js";
import { bringIntoSight } from "./board.js";
import { graph } from "./graph.js";
import {
  COLORS,
  followedBy,
  gameLine,
  movesInCommon,
  nameOf,
  requestOf,
  reviewLevel,
  reviewRequestOf,
  shownLine,
  squaresOf,
  startAlike,
  upTo,
} from "./line.js";
import { IMPOSED } from "./record.js";
import { jump, sceneOf, sceneOnceKnown } from "./scene.js";
import { asTrial, levelBelow } from "./trials.js";

/** @typedef {import("../api.js").Schemas["ReviewStep"]} Step */
/** @typedef {import("../api.js").Schemas["ReviewAnswer"]} Review */
/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Step} step */
export const signOf = ({ mark }) => (mark === "blunder" ? "??" : mark ? "?" : "");

/**
 * The review that belongs to a scene, and the place in it. A better line keeps that of the line that it leaves.
 * @param {Scene} scene
 */
export function reviewOf(scene) {
  const aside = get("trial") === "better";
  const { line, end } = aside ? sceneOf(shownLine(levelBelow())) : scene;
  const request = reviewRequestOf(line, reviewLevel(), startAlike(line, gameLine()) ? get(IMPOSED) : "");
  const reply = end && line.moves ? known("reversi/review", request) : undefined;
  const steps = reply?.answer?.steps ?? [];
  const mistakes = steps.flatMap(({ mark }, index) => (mark ? index + 1 : []));
  const made = aside ? movesInCommon(line, scene.line) : scene.made;
  return {
    aside,
    reply,
    mistakes,
    made,
    /** The mistake that is about to be made. */
    lesson: mistakes.includes(made + 1) ? steps[made] : undefined,
    previous: mistakes.findLast((move) => move <= made),
    // From the end, where a game opens, it is the first.
    next: mistakes.find((move) => move > made + 1 || made === steps.length),
  };
}

/** @type {import("./view.js").Panel} */
export function review(scene) {
  if (scene.length === 0) return { content: [p("There are no moves to review yet. Paste a game, or play one.")] };
  const { aside, reply, mistakes, made, lesson, previous, next } = reviewOf(scene);
  const answer = reply?.answer;
  const controls = [
    button("‹ Previous", "chooseMistake", "previous", { id: "previous-mistake", "aria-disabled": !previous }),
    button(next && next <= made ? "First mistake ›" : "Next mistake ›", "chooseMistake", "next", {
      id: "next-mistake",
      "aria-disabled": !next,
    }),
    button("Practise", "practise", "", { id: "practise", "aria-disabled": mistakes.length === 0 }),
  ];
  if (!answer) return { controls, content: [reply && absence(reply, "Going through the game…")] };
  const margins = answer.steps.map(({ margin }) => margin);
  const atAnEnd = !aside && !lesson && (made === 0 || made === margins.length);
  const said = aside
    ? betterLineOf(scene, made, answer)
    : [atAnEnd && decisiveOf(answer), lessonOf(answer, made, lesson, mistakes, !scene.here?.toMove)];
  return {
    controls,
    content: [
      h("div", { id: "lesson" }, ...said),
      answer.cutShort &&
        warning("The server ran out of time, so this review is rougher than its level. Try a lower one."),
      graph(margins, mistakes, made),
      quiet(`The graph has ${nameOf("black")}'s lead in discs after each move. The dots are the mistakes.`),
      !atAnEnd && decisiveOf(answer),
      totalsOf(answer, mistakes),
      quiet("Losses are estimates, apart from those near the end, which are proved."),
      folded(reply.command),
    ],
    marks:
      lesson && !aside
        ? { [lesson.move]: { mark: "mistake", text: signOf(lesson) }, [lesson.best]: { mark: "best" } }
        : {},
    signs: aside ? [] : answer.steps.map(signOf),
  };
}

/** @type {(review: Review, made: number, lesson: Step | undefined, mistakes: number[], over: boolean) => Element} */
function lessonOf({ steps }, made, lesson, mistakes, over) {
  if (lesson) {
    return p(
      `Here ${nameOf(lesson.color)} played ${lesson.move}, which gave away ${lossOf(lesson)}. `,
      button(`Play the better line, from ${lesson.best}`, "playBetter", "", { id: "better", class: "main" }),
    );
  }
  const last = steps[made - 1];
  if (!last || (over && last.loss === 0)) return p(`The game has ${counted(mistakes.length, "mistake")}.`);
  return p(
    !over && `${outlook(last.margin, last.exact)}. `,
    last.loss === 0 ? `No move was found to be better than ${last.move}.` : `${last.move} gave away ${lossOf(last)}; `,
    last.loss > 0 && `${last.best} was better. `,
    mistakes.includes(made) && button("Show the board before it", "chooseMove", made),
  );
}

/** @type {(scene: Scene, made: number, review: Review) => Element[]} */
function betterLineOf({ line }, made, { steps }) {
  const [step, squares] = [steps[made], squaresOf(line.moves).slice(made)];
  if (!step) return [];
  const { color, move, best, margin, loss, exact } = step;
  const achieved = outlook(margin + (color === "black" ? loss : -loss), exact);
  return [
    p(`In place of ${move}: `, h("b", {}, squares.join(" "))),
    p(squares[0] === best && `After ${best}: ${achieved}. `, `After ${move}: ${outlook(margin, exact)}.`),
  ];
}

/** @param {Review} review */
function decisiveOf({ steps, decisiveMove }) {
  const step = steps[(decisiveMove ?? 0) - 1];
  if (!step) return p("No single move decided the game.");
  return p(
    button(`Move ${decisiveMove}, ${step.move}`, "chooseMove", Number(decisiveMove), { id: "decisive" }),
    step.exact ? " decided the game." : " seems to have decided the game.",
  );
}

/** @type {(review: Review, mistakes: number[]) => Element} */
const totalsOf = (review, mistakes) =>
  table(
    "totals",
    ["Player", "Mistakes", "Discs lost", "Proved"],
    COLORS.map((color) => [
      nameOf(color),
      mistakes.filter((move) => review.steps[move - 1]?.color === color).length,
      review[color].loss,
      review[color].exactLoss,
    ]),
  );

/**
 * Whether this is the square that the review marks as the better one.
 * @type {(scene: Scene, square: string) => boolean}
 */
export const isTheBetterMove = (scene, square) => get("trial") !== "better" && reviewOf(scene).lesson?.best === square;

/** @param {Scene} scene */
export async function playBetter(scene) {
  const { lesson, aside } = reviewOf(scene);
  if (!lesson || aside) return;
  const begun = followedBy(upTo(scene.line, scene.made), lesson.best);
  tell("Looking for the better line…");
  const { answer, failure } = await arrival(ask("reversi/evaluate", { ...requestOf(begun), level: reviewLevel() }));
  update({ ...asTrial("better", followedBy(begun, answer?.line ?? "")), at: String(scene.made + 1) });
  if (failure) tell(`${messageOf(failure)} Only the first move of the better line is shown.`, true);
}

/**
 * A mistake is shown before it is made, and any other move after.
 * @param {number | undefined} move
 */
function choose(move) {
  const { aside, mistakes } = reviewOf(sceneOf());
  if (!move) return;
  if (aside) update(levelBelow());
  jump(mistakes.includes(move) ? move - 1 : move);
  bringIntoSight();
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  chooseMove: (move) => inTurn(() => choose(Number(move))),
  chooseMistake: (way) => inTurn(() => choose(reviewOf(sceneOf())[way === "next" ? "next" : "previous"])),
  playBetter: () => inTurn(async () => playBetter(await sceneOnceKnown())),
};
