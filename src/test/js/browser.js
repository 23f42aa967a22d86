// As much of a browser as the page's state needs: a history, and a server that a test stands in for.

import assert from "node:assert/strict";

const entries = [{ hash: "", state: null }];
let place = 0;
const listeners = [];

Object.assign(globalThis, {
  location: {
    get hash() {
      return entries[place].hash;
    },
  },
  history: {
    get state() {
      return structuredClone(entries[place].state);
    },
    pushState: (state, _, hash) => entries.splice(++place, Infinity, { hash, state }),
    replaceState: (state, _, hash) => entries.splice(place, 1, { hash, state }),
  },
  document: { baseURI: "http://referee.invalid/", body: { dataset: { waiting: "0" } } },
  addEventListener: (type, listener) => type === "popstate" && listeners.push(listener),
  reportError: (error) => assert.fail(error),
});

/** One of the page's modules. They read the globals above as they load, so they cannot be imported before. */
export const load = (name) => import(`../../main/resources/META-INF/resources/js/${name}.js`);

(await load("state")).watch(() => {});

function arrive() {
  for (const listener of listeners) listener();
}

/** With nothing to undo, as in a new tab. */
export function open(hash) {
  history.pushState({ past: [] }, "", hash);
  arrive();
}

/** As by a click on a link. */
export function follow(hash) {
  history.pushState(null, "", hash);
  arrive();
}

export function goBack() {
  place--;
  arrive();
}

/** The server gets each operation and its request. One that throws is out of reach. */
export function serve(server) {
  globalThis.fetch = async (url, { body }) => {
    const answer = await server(url.pathname.replace("/v1/", ""), JSON.parse(await body.text()));
    const type = answer.status ? "application/problem+json" : "application/json";
    return new Response(JSON.stringify(answer), { status: answer.status ?? 200, headers: { "Content-Type": type } });
  };
}

/** Waits until no call is under way. */
export async function settle() {
  do await new Promise((resolve) => setTimeout(resolve, 1));
  while (document.body.dataset.waiting !== "0");
}
