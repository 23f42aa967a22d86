import assert from "node:assert/strict";
import { test } from "node:test";
import { load, open } from "./browser.js";

const { get, update } = await load("state");
const { gameLine, shownLine, STANDARD_START } = await load("reversi/line");
const { asGame, asTrial, fieldsToShow, levelBelow, levelOfTheGame } = await load("reversi/trials");

const line = (moves, board = "") => ({ board, turn: "", moves });
const shown = () => [get("trial"), shownLine().moves, get("at")];

test("a line that only adds moves is the game, and any other a trial", () => {
  open("#reversi?moves=f5d6");
  update(fieldsToShow(line("f5d6c3")));
  assert.deepEqual(shown(), ["", "f5d6c3", ""]);

  update(fieldsToShow(line("f5f6")));
  assert.deepEqual(shown(), ["line", "f5f6", ""]);
  assert.equal(gameLine().moves, "f5d6c3");
});

for (const kind of ["line", "repair", "better", "found"]) {
  test(`a better line within a trial of the kind ${kind} goes back to it, and then to the game`, () => {
    open("#reversi?moves=f5d6c3d3&at=3");
    update({ ...asTrial(kind, line("f5f6e6f4")), trialResult: "1-0, 50% & more", at: "2" });
    update(asTrial("better", line("f5f6c4")));
    open(location.hash);

    update(levelBelow());
    assert.deepEqual([...shown(), get("trialResult")], [kind, "f5f6e6f4", "2", "1-0, 50% & more"]);
    update(levelBelow());
    assert.equal(location.hash, "#reversi?moves=f5d6c3d3&at=3");
  });
}

test("a side line stays one trial while it grows, and gets another where it would lose moves", () => {
  open("#reversi?moves=f5d6&at=1");
  for (const moves of ["f5f6", "f5f6e6", "f5f6c4", "f5f6c4e3"]) update(fieldsToShow(line(moves)));

  update(levelBelow());
  assert.deepEqual(shown(), ["line", "f5f6e6", ""]);
  update(levelBelow());
  assert.deepEqual(shown(), ["", "f5d6", "1"]);
});

test("edits of a board are one trial, and so are suggested mends", () => {
  for (const [kind, first, second] of [
    ["line", line("", STANDARD_START), line("", STANDARD_START.replace(".", "b"))],
    ["repair", line("f5f6"), line("f5f4")],
  ]) {
    open("#reversi?moves=f5d6");
    update(asTrial(kind, first));
    update(asTrial(kind, second));

    update(levelBelow());

    assert.equal(location.hash, "#reversi?moves=f5d6");
  }
});

test("all trials can be left at once, or the top one be kept", () => {
  open("#reversi?moves=f5d6&at=1");
  for (const moves of ["f5f6", "f5f4", "c4"]) update(fieldsToShow(line(moves)));
  const deep = location.hash;

  update(levelOfTheGame());
  assert.equal(location.hash, "#reversi?moves=f5d6&at=1");

  open(deep);
  update(asGame(shownLine()));
  assert.equal(location.hash, "#reversi?moves=c4");
});

test("a link that does not say where its trial began goes back to where the lines part", () => {
  open("#reversi?moves=f5d6c3d3&trial=better&trialMoves=f5d6c5&at=3");

  update(levelBelow());

  assert.equal(location.hash, "#reversi?moves=f5d6c3d3&at=2");
});
