import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, goBack, load, open } from "./browser.js";

const { canUndo, get, go, keepSecret, secret, undo, update } = await load("state");

test("undo takes back a move, and leaves the tab and the level alone", () => {
  open("#reversi?moves=f5");
  update({ moves: "f5d6" });
  update({ show: "advice" });
  update({ level: "9" });

  undo();

  assert.equal(location.hash, "#reversi?moves=f5&show=advice&level=9");
  assert.equal(canUndo(), false);
});

test("undo takes back a round, and leaves the language and the target alone", () => {
  open("#gestures");
  update({ rounds: "0-1" });
  update({ lang: "nl", to: "5" });

  undo();

  assert.equal(location.hash, "#gestures?lang=nl&to=5");
});

test("each view keeps its own steps through a look at another", () => {
  open("#gestures");
  open("#reversi");
  update({ moves: "f5" });
  go("gestures");
  assert.equal(canUndo(), false);
  update({ rounds: "0-1" });
  go("reversi");

  undo();
  assert.equal(location.hash, "#reversi");
  go("gestures");
  assert.equal(get("rounds"), "0-1");
});

test("a link to another game can be undone", () => {
  open("#reversi?moves=f5d6");
  go("files");
  follow("#reversi?moves=c4&season=x&game=1");

  undo();

  assert.equal(location.hash, "#reversi?moves=f5d6");
});

test("a minor change goes with the step before it", () => {
  open("#reversi");
  update({ moves: "f5" });
  update({ moves: "f5d6" }, { minor: true });

  undo();

  assert.equal(get("moves"), "");
});

test("the browser's Back undoes an undo, which can then be made again", () => {
  open("#reversi");
  update({ moves: "f5" });
  undo();

  goBack();
  assert.equal(get("moves"), "f5");
  undo();
  assert.equal(get("moves"), "");
});

test("a secret is not in the URL, outlasts a setting, and is undone before the round", () => {
  open("#gestures?against=person");
  update({ rounds: "0-1" });
  keepSecret(0);
  update({ lang: "nl" });
  assert.equal(location.hash, "#gestures?against=person&rounds=0-1&lang=nl");
  assert.equal(secret(), 0);

  undo();
  assert.deepEqual([secret(), get("rounds")], [undefined, "0-1"]);

  keepSecret(2);
  update({ rounds: "0-1,2-3" });
  assert.equal(secret(), undefined);
  undo();
  assert.deepEqual([secret(), get("rounds")], [undefined, "0-1"]);
});
