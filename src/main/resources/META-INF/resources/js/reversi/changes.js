// How a mended game differs from the written one, in words to check against the paper.

import { squaresOf } from "./line.js";

/** @typedef {{ moves: string, result: string }} Version */

/**
 * How many moves of each list to pass over before they agree again, as few as can be.
 * @type {(was: string[], is: string[]) => [number, number]}
 */
function gapBetween(was, is) {
  for (let total = 1; ; total++) {
    for (let old = Math.max(0, total - is.length); old <= Math.min(total, was.length); old++) {
      // Two in a row, so that a swap counts as one change.
      if ([0, 1].every((next) => was[old + next] === is[total - old + next])) return [old, total - old];
    }
  }
}

/** @type {(written: Version, mended: Version) => string} */
export function changesBetween(written, mended) {
  const [was, is] = [[...squaresOf(written.moves)], [...squaresOf(mended.moves)]];
  const sentences = [];
  for (let number = 1; was.length + is.length > 0; ) {
    const differ = was[0] !== is[0];
    const [old, fresh] = differ ? gapBetween(was, is) : [1, 1];
    const [dropped, added] = [was.splice(0, old).join(" "), is.splice(0, fresh).join(" ")];
    const change =
      dropped && added ? `${added} replaces ${dropped}` : added ? `${added} is added` : `${dropped} is removed`;
    if (differ) sentences.push(`At move ${number}, ${change}.`);
    number += fresh;
  }
  if (written.result !== mended.result) {
    sentences.push(`The result is ${mended.result || "removed"}${written.result && `, and was ${written.result}`}.`);
  }
  return sentences.join(" ");
}
