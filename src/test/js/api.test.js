import assert from "node:assert/strict";
import { test } from "node:test";
import { load, serve, settle } from "./browser.js";

const { ask, known, numberIn } = await load("api");
const { messageOf } = await load("dom");
const { tell, told } = await load("state");

test("what was said of a lost connection lapses with the next answer", async () => {
  serve(() => assert.fail("out of reach"));
  const lost = known("reversi/replay", { moves: "f5" });
  await settle();
  tell(messageOf(lost.failure), true);
  assert.equal(told().text, "The server cannot be reached.");

  serve((_, request) => request);
  await ask("reversi/turn", {}).arrived;

  assert.equal(told().text, "");
  assert.match(messageOf(lost.failure), /is back/);
  const again = known("reversi/replay", { moves: "f5" });
  await settle();
  assert.deepEqual(again.answer, { moves: "f5" });
});

test("text that is no number goes to the server as it is, and never as a default", () => {
  assert.deepEqual(["8", "9.5", "", "eight", "Infinity"].map(numberIn), [8, 9.5, undefined, "eight", "Infinity"]);
});
