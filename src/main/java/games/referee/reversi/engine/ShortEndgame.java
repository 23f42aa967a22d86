package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;

/**
 * The part of a proof between {@link Endgame} and {@link LastSquares}, where most of its time goes. An estimate would
 * cost too much here, so the move that leaves the fewest replies goes first: it has the smallest tree, and is often the
 * best too.
 */
final class ShortEndgame {
    /** The most empty squares that are left to it. */
    static final int MOST = 11;

    private static final int CHILDREN_IN_TABLE_FROM = 8;

    private final ShortProofs proofs;
    private final MoveLists lists;
    private final Effort effort;
    private final LastSquares lastSquares;

    ShortEndgame(ShortProofs proofs, MoveLists lists, Effort effort) {
        this.proofs = proofs;
        this.lists = lists;
        this.effort = effort;
        this.lastSquares = new LastSquares(effort);
    }

    int test(long own, long other, long moves, int alpha, int empties) {
        if (empties <= LastSquares.MOST) {
            return lastSquares.test(own, other, moves, alpha, empties);
        }
        effort.count();
        if (moves == 0) {
            long replies = Bitboard.moves(/* own= */ other, /* other= */ own);
            return replies == 0
                    ? LastSquares.finalMargin(own, other)
                    : -test(/* own= */ other, /* other= */ own, replies, ~alpha, empties);
        }
        long key = ShortProofs.keyOf(own, other);
        int bound = proofs.find(key, other, alpha);
        if (bound != ShortProofs.NOTHING) {
            return bound;
        }
        bound = Stability.ceiling(own, other, alpha, empties);
        if (bound > alpha) {
            bound = testMoves(own, other, moves, alpha, empties);
        }
        proofs.store(key, other, alpha, bound);
        return bound;
    }

    private int testMoves(long own, long other, long moves, int alpha, int empties) {
        long lone = LastSquares.lone(~(own | other));
        int best = -64;
        int left = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long placed = Long.lowestOneBit(rest);
            int square = Long.bitCount(placed - 1);
            long flips = Flips.of(own, other, square);
            long mover = own | flips | placed;
            int known = empties < CHILDREN_IN_TABLE_FROM
                    ? ShortProofs.NOTHING
                    : proofs.find(ShortProofs.keyOf(other ^ flips, mover), mover, ~alpha);
            if (known == ShortProofs.NOTHING) {
                long replies = Bitboard.moves(other ^ flips, mover);
                lists.put(empties, left++, square, flips, replies, meritOf(placed, replies, lone));
            } else if (-known > alpha) {
                return -known;
            } else {
                best = Math.max(best, -known);
            }
        }
        for (; left > 0 && best <= alpha; left--) {
            int square = lists.takeBest(empties, left);
            long flips = lists.flipsOf(empties, square);
            long replies = lists.repliesTo(empties, square);
            best = Math.max(best, -test(other ^ flips, own | flips | 1L << square, replies, ~alpha, empties - 1));
        }
        return best;
    }

    /** Corners and lone squares are good to take, and bad to leave. */
    private static int meritOf(long placed, long replies, long lone) {
        return 2 * Long.bitCount(placed & (lone | Bitboard.CORNERS))
                - 8 * Long.bitCount(replies)
                - 4 * Long.bitCount(replies & Bitboard.CORNERS)
                - 3 * Long.bitCount(replies & lone);
    }
}
