import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { judge } = await load("reversi/tries");

const [BEST, TRIED, PLAYED] = ["a1", "b1", "c1"];

for (const [what, margins, exact, good] of [
  ["as good as the best", [10, 10, 0], true, true],
  ["two discs short", [10, 8, 0], false, true],
  ["two discs short for white", [-10, -8, 0], true, true],
  ["three discs short", [10, 7, 0], false, false],
  ["no better than what was played", [10, 8, 8], true, false],
  ["proved to give the win away", [2, 0, -10], true, false],
  ["only estimated to give the lead away", [1, -1, -10], false, true],
]) {
  test(`a try that is ${what} is ${good ? "accepted" : "refused"}`, () => {
    const alternatives = [BEST, TRIED, PLAYED].map((move, index) => ({ move, margin: margins[index], exact }));

    assert.deepEqual(judge(alternatives, PLAYED, TRIED), { good, loss: Math.abs(margins[0] - margins[1]), exact });
    assert.equal(judge(alternatives, PLAYED, PLAYED).good, false);
    assert.equal(judge(alternatives, PLAYED, "h8"), undefined);
  });
}
