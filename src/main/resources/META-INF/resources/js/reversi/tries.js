// Whether a move that a learner tries is about as good as the best.

/** @typedef {import("../api.js").Schemas["Alternative"]} Alternative */

/** Estimates are seldom better than this. */
const NEAR_ENOUGH = 2;

/**
 * A move that is near enough still has to beat the one that was played, and must not be proved to change who wins.
 * @param {Alternative[]} alternatives the best first
 * @param {string} played
 * @param {string} tried
 */
export function judge(alternatives, played, tried) {
  const [best] = alternatives;
  const [mine, theirs] = [tried, played].map((square) => alternatives.find(({ move }) => move === square));
  if (!best || !mine || !theirs) return undefined;
  const loss = Math.abs(best.margin - mine.margin);
  const exact = best.exact && mine.exact;
  const sameWinner = !exact || Math.sign(mine.margin) === Math.sign(best.margin);
  const near = loss <= NEAR_ENOUGH && loss < Math.abs(best.margin - theirs.margin) && sameWinner;
  return { good: loss === 0 || near, loss, exact };
}
