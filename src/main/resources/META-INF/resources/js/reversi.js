import { call } from "./api.js";
import { createBoard, withSymbol } from "./board.js";
import { aboutPosition, aboutReconstruction } from "./verdicts.js";
import { byId, command, line, show, taskRunner, verdict, working } from "./view.js";

const run = taskRunner("reversi");
const draw = createBoard(byId("board"), (square) => {
  const tool = document.querySelector("#tool :checked").value;
  run("board-problem", () => (tool === "play" ? play(square) : edit(square, tool)));
});

let opening;
// What is on show: the rows, the API's answer about them, and the game that they are `played` moves into.
let state;

const due = () => byId("due").value || undefined;

function render(next, ...result) {
  state = next;
  const { rows, position, moves, played } = state;
  draw(rows, position?.legalMoves, moves[played - 1]);
  show("position", ...result);
  byId("step").value = moves.length ? `Move ${played} of ${moves.length}` : "No moves";
  // A disabled button would drop the keyboard's focus.
  ["first", "back"].forEach((id) => byId(id).setAttribute("aria-disabled", played === 0));
  ["forward", "last"].forEach((id) => byId(id).setAttribute("aria-disabled", played === moves.length));
}

/** Where a game starts, as fields of a request. The opening needs none. */
const startAt = (board, toMove) =>
  String(board) === String(opening.board) && toMove === opening.toMove ? {} : { board, toMove };

async function showBoard(board, toMove) {
  const { answer, command: text } = await call("reversi/turn", { board, toMove });
  const start = startAt(answer.board, answer.toMove ?? "black");
  render({ rows: answer.board, position: answer, start, moves: [], played: 0 }, ...aboutPosition(answer), command(text));
  show("reconstruction");
}

async function showGame(start, moves, played = moves.length) {
  const { answer, command: text } = await call("reversi/replay", { ...start, moves: moves.slice(0, played).join("") });
  render({ rows: answer.board, position: answer, start, moves, played }, ...aboutPosition(answer), command(text));
}

async function showRecord(record) {
  const { answer } = await call("reversi/replay", { moves: record, includeSteps: true });
  // A record may have a start of its own, which is the first step without its changes.
  const [first] = answer.steps;
  const start = first
    ? startAt(withSymbol(withSymbol(first.board, ".", [first.move]), first.color === "black" ? "w" : "b", first.flipped), first.color)
    : startAt(answer.board, answer.toMove ?? "black");
  await showGame(start, answer.steps.map((step) => step.move));
  forgetBoard();
}

async function play(square) {
  if (!state.position) {
    throw new Error("No game has this board, so there is no move to play. Mend the board first.");
  }
  await showGame(state.start, [...state.moves.slice(0, state.played), square]);
  forgetBoard();
}

/** What was said about the last board does not hold for the next. */
function forgetBoard() {
  byId("due").value = "";
  show("reconstruction");
}

/** A board that is being set up stays on show even while the API refuses it. */
async function setUp(rows) {
  try {
    await showBoard(rows, due());
  } catch (refusal) {
    render({ rows, moves: [], played: 0 }, verdict("No verdict"), line("The board cannot be judged as it stands."));
    show("reconstruction");
    throw refusal;
  }
}

const edit = (square, symbol) => setUp(withSymbol(state.rows, symbol, [square]));

async function reconstruct() {
  show("reconstruction", working("Searching backward from the board…"));
  try {
    const { answer, command: text } = await call("reversi/reconstruct", {
      board: state.rows,
      toMove: due() ?? (["given", "record"].includes(state.position?.basis) ? state.position.toMove : undefined),
      allowPasses: byId("passes").checked,
      budgetMs: Number(byId("budget").value),
    });
    if (answer.reachability === "reachable") {
      await showGame({}, answer.moves.match(/../g) ?? []);
    }
    show("reconstruction", ...aboutReconstruction(answer), command(text));
  } catch (refusal) {
    show("reconstruction");
    throw refusal;
  }
}

async function stepTo(played) {
  if (played >= 0 && played <= state.moves.length && played !== state.played) {
    await showGame(state.start, state.moves, played);
    byId("due").value = "";
  }
}

async function newGame() {
  opening ??= (await call("reversi/replay", {})).answer;
  await showGame({}, []);
  forgetBoard();
}

const onClick = (id, problemId, task) => byId(id).addEventListener("click", () => run(problemId, task));

onClick("read-board", "pasted-problem", () => showBoard(byId("pasted").value, due()));
onClick("read-record", "pasted-problem", () => showRecord(byId("pasted").value));
onClick("new-game", "board-problem", newGame);
onClick("reconstruct", "reconstruct-problem", reconstruct);
onClick("first", "board-problem", () => stepTo(0));
onClick("back", "board-problem", () => stepTo(state.played - 1));
onClick("forward", "board-problem", () => stepTo(state.played + 1));
onClick("last", "board-problem", () => stepTo(state.moves.length));
byId("due").addEventListener("change", () => run("board-problem", () => setUp(state.rows)));

run("board-problem", newGame);
