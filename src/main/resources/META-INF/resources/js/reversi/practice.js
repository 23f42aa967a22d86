// Goes through the mistakes of a game, or of one player's season, with the answers hidden.

import { absence, button, h, p } from "../dom.js";
import { inTurn } from "../queue.js";
import { linkToGame } from "../season/games.js";
import { mistakesOf } from "../season/reviews.js";
import { fieldsOf, get, linkTo, oneOf, tell, update, visit } from "../state.js";
import { adviceOn, bestPlayIn, legendFor, lossOf, valuesIn } from "./advice.js";
import { seasonGame } from "./bar.js";
import { COLORS, nameOf } from "./line.js";
import { objectionToMove } from "./play.js";
import { reviewOf, signOf } from "./review.js";
import { sceneOf } from "./scene.js";
import { levelBelow } from "./trials.js";
import { judge } from "./tries.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../api.js").Schemas["ReviewStep"]} Step */
/** @typedef {{ move: number, inThisGame: boolean, link: () => string }} Exercise */

const GIVEN_UP = "answer";

/** @type {(scene: Scene) => Exercise[]} */
function exercisesOf(scene) {
  const [game, player] = [seasonGame(), get("player")];
  if (game && player) {
    return mistakesOf(player).map(({ game: other, move }) => ({
      move,
      inThisGame: other === game,
      link: () => linkToGame(other, { show: "practice", player, at: String(move - 1) }),
    }));
  }
  const { reply, mistakes } = reviewOf(scene);
  const whose = oneOf("whose", COLORS);
  return mistakes
    .filter((move) => !whose || reply?.answer?.steps[move - 1]?.color === whose)
    .map((move) => ({
      move,
      inThisGame: true,
      link: () => linkTo("reversi", { ...fieldsOf(), at: String(move - 1), try: "" }),
    }));
}

/** @param {Scene} scene */
function practiceOf(scene) {
  const { reply, lesson, aside } = reviewOf(scene);
  const exercises = aside ? [] : exercisesOf(scene);
  const place = exercises.findIndex(({ move, inThisGame }) => inThisGame && move === scene.made + 1);
  const later = exercises.find(({ move, inThisGame }) => inThisGame && move > scene.made);
  return {
    reply,
    count: exercises.length,
    place,
    lesson: place < 0 ? undefined : lesson,
    previous: exercises[place - 1],
    next: place < 0 ? (later ?? exercises[0]) : exercises[place + 1],
  };
}

/** @type {import("./view.js").Panel} */
export function practice(scene) {
  const { reply, count, place, lesson, previous, next } = practiceOf(scene);
  const { said, marks, solved } = lesson ? attemptAt(scene, lesson) : { said: [], marks: {}, solved: true };
  const controls = [
    button("‹ Previous", "turnExercise", "previous", { "aria-disabled": !previous }),
    button("Show the answer", "giveUp", "", { id: "show-answer", "aria-disabled": solved }),
    button("Next ›", "turnExercise", "next", {
      id: "next-exercise",
      "aria-disabled": !next,
      class: solved ? "main" : null,
    }),
  ];
  if (reply && !reply.answer) return { controls, content: [absence(reply, "Going through the game…")] };
  if (!lesson) {
    return { controls, content: [p(count ? "Choose Next to go to a mistake." : "There is no mistake to practise.")] };
  }
  return {
    controls,
    content: [
      p(
        h("b", {}, `Mistake ${place + 1} of ${count}. `),
        `${nameOf(lesson.color)} played ${lesson.move}, which gave away ${lossOf(lesson)}.`,
      ),
      ...said,
      solved && !next && p("That was the last one."),
    ],
    marks: { ...marks, [lesson.move]: { mark: "mistake", text: marks[lesson.move]?.text ?? signOf(lesson) } },
  };
}

/** @type {(scene: Scene, lesson: Step) => { said: Element[], marks: import("./board.js").Marks, solved: boolean }} */
function attemptAt(scene, { move: played, color }) {
  const tried = get("try");
  // It is asked before the try, so that the server thinks while the learner does.
  const reply = adviceOn(scene);
  const { answer } = reply;
  const verdict = judge(answer?.alternatives ?? [], played, tried);
  /** @param {Element} sentence */
  const open = (sentence, mark = "") => ({ said: [sentence], marks: { [tried]: { mark } }, solved: false });
  if (tried && !answer) return open(absence(reply, "Thinking…"), "awaited");
  if (!answer || !(verdict || tried === GIVEN_UP)) return open(p("Find a better move, and click its square."));
  if (verdict && !verdict.good) {
    const fault = tried === played ? "is the move that was played" : `gives away ${lossOf(verdict)}`;
    return open(p(h("b", { class: "bad" }, "No. "), `${tried} ${fault}. Try another.`), "written");
  }
  const acquitted = judge(answer.alternatives ?? [], played, played)?.good;
  const praise = tried === answer.move ? "is the best move" : `is about as good as the best move, ${answer.move}`;
  const values = valuesIn(answer);
  return {
    said: [
      p(
        verdict && h("b", {}, "Yes. "),
        verdict ? `${tried} ${praise}.` : `The best move is ${answer.move}.`,
        acquitted && ` This longer search finds nothing wrong with ${played} after all.`,
      ),
      bestPlayIn(answer),
      legendFor(color),
    ],
    marks: { ...values, [tried]: { ...values[tried], mark: "best" } },
    solved: true,
  };
}

/** @type {(scene: Scene, square: string) => void} */
export function tryMove(scene, square) {
  const objection = practiceOf(scene).lesson ? objectionToMove(scene, square) : "There is no mistake to practise here.";
  if (objection) tell(objection, true);
  else update({ try: square }, { minor: true });
}

/** @type {(exercise: Exercise | undefined, minor?: boolean) => void} */
const turnTo = (exercise, minor) => exercise && visit(exercise.link(), minor);

/** @param {string} whose */
function begin(whose) {
  const line = get("trial") === "better" ? levelBelow() : {};
  update({ ...line, show: "practice", whose, player: "", try: "" }, { minor: true });
  turnTo(exercisesOf(sceneOf())[0], true);
}

/** @type {Record<string, import("../main.js").Action>} */
export const actions = {
  // Against the computer, one's own.
  practise: () => inTurn(() => begin(COLORS.find((color) => get("computer") && color !== get("computer")) ?? "")),
  setWhose: (whose) => inTurn(() => begin(whose)),
  turnExercise: (way) => inTurn(() => turnTo(practiceOf(sceneOf())[way === "next" ? "next" : "previous"])),
  giveUp: () => inTurn(() => update({ try: GIVEN_UP }, { minor: true })),
};
