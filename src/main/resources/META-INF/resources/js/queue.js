// Clicks take turns. One that has to wait for the server holds up the later ones, so that each finds what the one
// before it left.

import { countWaiting } from "./api.js";

/** @type {{ action: () => unknown, settle: (value?: any) => void }[]} */
const waiting = [];

/** @type {AbortController | undefined} */
let running;

/**
 * @template T
 * @param {() => T} action
 * @returns {Promise<Awaited<T> | undefined>} what it gives, or nothing if it is withdrawn
 */
export const inTurn = (action) =>
  new Promise((settle) => {
    waiting.push({ action, settle });
    if (!running) work();
  });

/**
 * For the action whose turn it is: waits for a reply, and ends the action if it is withdrawn meanwhile.
 * @template {{ arrived: Promise<unknown> }} R
 * @param {R} reply
 * @returns {Promise<R>}
 */
export async function arrival(reply) {
  const signal = running?.signal;
  await Promise.race([reply.arrived, new Promise((resolve) => signal?.addEventListener("abort", resolve))]);
  signal?.throwIfAborted();
  return reply;
}

/** Returns whether there was a click that had not taken effect yet. */
export function withdrawLast() {
  const last = waiting.pop();
  if (last) last.settle();
  else running?.abort();
  return Boolean(running);
}

/** For when the state is no longer the one that they were meant for. */
export function withdrawAll() {
  for (const { settle } of waiting.splice(0)) settle();
  running?.abort();
}

/**
 * Ends the action whose turn it is, and with it the later ones, which were meant for what it would have left.
 * @returns {never}
 */
export function giveUp() {
  withdrawAll();
  throw running?.signal.reason;
}

async function work() {
  countWaiting(1);
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    running = new AbortController();
    try {
      next.settle(await next.action());
    } catch (error) {
      next.settle();
      if (error !== running.signal.reason) reportError(error);
    }
  }
  running = undefined;
  countWaiting(-1);
}
