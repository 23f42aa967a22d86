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

    /** A move with this merit leaves about two replies. Looking for a better one would cost more than it saves. */
    private static final int GOOD_ENOUGH = -21;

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
        int known = proofs.find(own, other, alpha);
        return known != ShortProofs.NOTHING ? known : testUnknown(own, other, moves, alpha, empties);
    }

    private int testUnknown(long own, long other, long moves, int alpha, int empties) {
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
        int bound = Stability.ceiling(own, other, alpha, empties);
        if (bound > alpha) {
            bound = testMoves(own, other, moves, alpha, empties);
        }
        proofs.store(own, other, alpha, bound);
        return bound;
    }

    /** Tries each move that is good enough, or the only one in question, as soon as it is found, and the others last. */
    private int testMoves(long own, long other, long moves, int alpha, int empties) {
        long lone = LastSquares.lone(~(own | other));
        int best = -64;
        int listed = 0;
        do {
            long placed = LastSquares.likeliest(moves, lone);
            moves ^= placed;
            int square = Long.bitCount(placed - 1);
            long flips = Flips.of(own, other, square);
            long next = other ^ flips;
            long mover = own | flips | placed;
            int reply = empties - 1 > LastSquares.MOST ? proofs.find(next, mover, ~alpha) : ShortProofs.NOTHING;
            if (reply == ShortProofs.NOTHING) {
                long replies = Bitboard.moves(next, mover);
                int merit = meritOf(placed, replies, lone);
                if (merit < GOOD_ENOUGH && (moves != 0 || listed > 0)) {
                    lists.put(empties, listed++, square, flips, replies, merit);
                    continue;
                }
                reply = testUnknown(next, mover, replies, ~alpha, empties - 1);
            }
            best = Math.max(best, -reply);
        } while (best <= alpha && moves != 0);
        for (; best <= alpha && listed > 0; listed--) {
            int square = lists.takeBest(empties, listed);
            long flips = lists.flipsOf(empties, square);
            long mover = own | flips | 1L << square;
            best = Math.max(
                    best, -testUnknown(other ^ flips, mover, lists.repliesTo(empties, square), ~alpha, empties - 1));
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
