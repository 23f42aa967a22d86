import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { arrival, giveUp, inTurn, withdrawLast } = await load("queue");

function slowReply() {
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  return { arrived, arrive };
}

test("a click finds what the one before it left", async () => {
  const [reply, moves] = [slowReply(), []];
  inTurn(async () => (await arrival(reply)) && moves.push("f5"));
  const copied = inTurn(() => moves.join(""));

  reply.arrive();

  assert.equal(await copied, "f5");
});

test("the last click is withdrawn first, and then the one that waits for the server", async () => {
  const first = inTurn(async () => (await arrival(slowReply())) && "first");
  const second = inTurn(() => "second");

  assert.equal(withdrawLast(), true);
  assert.equal(await second, undefined);
  assert.equal(withdrawLast(), true);
  assert.equal(await first, undefined);
  assert.equal(withdrawLast(), false);
});

test("a click that fails takes the later ones with it", async () => {
  const reply = slowReply();
  inTurn(async () => (await arrival(reply)) && giveUp());
  const later = inTurn(() => "later");

  reply.arrive();

  assert.equal(await later, undefined);
  assert.equal(await inTurn(() => "next"), "next");
});
