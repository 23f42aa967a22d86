import assert from "node:assert/strict";
import { test } from "node:test";
import { load, open, serve, settle } from "./browser.js";

const { current, dropOffer, mend, offered, receiveText, setTerms, switchBack } = await load("season/season");
const { mistakesOf, outcomeOf, reviewAll, reviewOf } = await load("season/reviews");
const { lossesIn } = await load("season/losses");
const { sorted } = await load("season/summary");

/** Here a file has a game on each line, as `black white moves`. */
const gamesIn = (text) =>
  text.split("\n").map((line, place) => {
    const [blackName, whiteName, moves = "", code = null] = line.split(" ");
    const [blackKey, whiteKey] = [blackName, whiteName].map((name) => name.toUpperCase());
    const record = { moves, moveCount: moves.length / 2, tags: [], start: null, code, detail: code };
    return { index: place + 1, blackName, whiteName, blackKey, whiteKey, ...record };
  });

/** And each move loses as much as the number of its row, which from 5 on is a mistake. */
function reviewFor({ moves }) {
  const steps = moves.match(/../g).map((move, index) => {
    const loss = Number(move[1]);
    return { color: index % 2 ? "white" : "black", loss, mark: loss >= 5 ? "mistake" : null };
  });
  const [black, white] = ["black", "white"].map((side) => {
    const losses = steps.map(({ color, loss }) => (color === side ? loss : 0));
    const loss = losses.reduce((sum, each) => sum + each);
    const worstMove = losses.indexOf(Math.max(...losses)) + 1;
    return { loss, exactLoss: 0, lossByPhase: { opening: loss, middle: 0, end: 0 }, worstMove };
  });
  return { steps, black, white };
}

const calls = [];

serve((operation, request) => {
  calls.push({ operation, request });
  if (request.text === "junk") return { status: 422, detail: "It has no game." };
  if (operation === "reversi/audit") return { gameCount: gamesIn(request.text).length, games: gamesIn(request.text) };
  return operation === "reversi/batch" ? request.map(reviewFor) : { skippedCount: 0 };
});

const requestsTo = (name) =>
  calls.flatMap(({ operation, request }) => (operation === `reversi/${name}` ? request : []));

async function choose(text) {
  open("#files");
  calls.length = 0;
  receiveText(text);
  await settle();
  return current();
}

test("a wrong file leaves the season open, and another can be gone back from", async () => {
  const season = await choose("Ann Bo f5");

  assert.equal(await choose("junk"), season);
  assert.equal(offered().failure.problem.detail, "It has no game.");
  dropOffer();

  assert.notEqual(await choose("Cy Di f5"), season);
  switchBack();
  assert.equal(current(), season);
});

test("the same file again changes nothing, and a longer one has only its new games reviewed", async () => {
  const season = await choose("Ann Bo c4c3");
  await reviewAll();
  assert.equal(await choose("Ann Bo c4c3"), season);
  assert.deepEqual(calls, []);

  await choose("Cy Di c4c5\nAnn Bo c4c3");
  await reviewAll();

  assert.deepEqual(requestsTo("batch"), [{ op: "review", moves: "c4c5", level: 8 }]);
});

test("the standings are asked for with the terms and the mends", async () => {
  const { games } = await choose("Ann Bo f5a1");
  await mend(games[0], { moves: "f5d6", result: "" }, null);
  setTerms({ brightwell: "0", withdrawn: ["Smith, J."] });
  await settle();

  const { text, ...terms } = requestsTo("standings").at(-1);
  assert.equal(text, "Ann Bo f5a1");
  assert.deepEqual(terms, { brightwell: 0, withdrawn: ["Smith  J."], replace: [{ index: 1, moves: "f5d6" }] });
});

test("a mend follows its game to another row, and never goes to a twin", async () => {
  const mended = () => current().games.flatMap(({ index, mend }) => (mend ? index : []));
  await mend((await choose("Ed Flo\nEd Flo")).games[0], { moves: "", result: "33-31" }, null);
  assert.deepEqual(mended(), [1]);

  await choose("Gus Hal\nEd Flo\nEd Flo");
  assert.deepEqual(mended(), [2]);

  await choose("Ed Flo");
  assert.deepEqual(mended(), []);
});

test("an imposed opening is the file's own unless it is set, and a review holds for one", async () => {
  const { games } = await choose("Ann Bo e6f6\nBo Ann e6f4");
  games[0].tags.push({ name: "OpeningMoves", value: "1" });
  await reviewAll();
  setTerms({ imposed: "0" });
  assert.equal(reviewOf(games[0]), undefined);
  await reviewAll();

  assert.deepEqual(
    requestsTo("batch").map(({ openingMoves }) => openingMoves),
    [1, undefined, 0, 0],
  );
});

test("losses add up by the server's key, and mistakes come the worst first", async () => {
  const { games } = await choose("Ann Bo a5a1a2a3\nBo ANN a1a8 wrong-result\nAnn Cy\nAnn Cy a7 illegal-move");
  await reviewAll();

  const losses = lossesIn(games, reviewOf);
  assert.deepEqual(
    [...losses].map(([key, { reviewed, sums }]) => [key, reviewed, sums.opening]),
    [
      ["ANN", 2, 15],
      ["BO", 2, 5],
    ],
  );
  assert.deepEqual(
    mistakesOf("Ann").map(({ game, move }) => [game.index, move]),
    [
      [2, 2],
      [1, 1],
    ],
  );
  assert.deepEqual([mistakesOf("Bo"), losses.get("BO").slips[0].loss], [[], 3]);
  assert.equal(outcomeOf(games[3]), "illegal-move");
});

test("a row without a figure is last whichever way the table is sorted", () => {
  const rows = [{ name: "Cy" }, { name: "Bo", points: 10 }, { name: "Ann", points: 9 }];
  const namesBy = (sort) =>
    sorted(rows, sort)
      .map(({ name }) => name)
      .join(" ");

  assert.deepEqual(["", "points", "-points", "-player", "toString"].map(namesBy), [
    "Cy Bo Ann",
    "Ann Bo Cy",
    "Bo Ann Cy",
    "Cy Bo Ann",
    "Cy Bo Ann",
  ]);
});
