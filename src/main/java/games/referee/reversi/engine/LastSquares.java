package games.referee.reversi.engine;

import static games.referee.reversi.Bitboard.COLUMN_A;

import games.referee.reversi.Bitboard;

/**
 * Solves the last few squares, where ordering moves with care costs more than it saves. The last four are simply
 * tried, without finding the moves first. As in {@link Endgame}, a result above {@code alpha} is a lower bound, and any
 * other an upper one.
 */
final class LastSquares {
    static final int MOST = 5;

    /** Less than any margin, and than any {@code alpha}. */
    private static final int NO_MOVE = -66;

    private static final long BESIDE_CORNERS = 0x42C3_0000_0000_C342L;

    private final Effort effort;

    LastSquares(Effort effort) {
        this.effort = effort;
    }

    /** With the empty squares given to the winner. */
    static int finalMargin(long own, long other) {
        int lead = Long.bitCount(own) - Long.bitCount(other);
        return lead + Integer.signum(lead) * Long.bitCount(~(own | other));
    }

    /** The empty squares that touch no other. A move there has no reply nearby, so what it gains tends to stay. */
    static long lone(long empty) {
        long beside = (empty << 1 & ~COLUMN_A) | (empty & ~COLUMN_A) >>> 1;
        long wide = beside | empty;
        return empty & ~(beside | wide << 8 | wide >>> 8);
    }

    /** One of these moves, and a favoured one if there is any: a corner, or else one that gives none away. */
    static long likeliest(long moves, long favoured) {
        return Long.lowestOneBit(prefer(prefer(prefer(moves, favoured), ~BESIDE_CORNERS), Bitboard.CORNERS));
    }

    int test(long own, long other, long moves, int alpha, int empties) {
        effort.count();
        if (moves == 0) {
            long replies = Bitboard.moves(/* own= */ other, /* other= */ own);
            return replies == 0
                    ? finalMargin(own, other)
                    : -test(/* own= */ other, /* other= */ own, replies, ~alpha, empties);
        }
        long empty = ~(own | other);
        long lone = lone(empty);
        int best = -64;
        do {
            long placed = likeliest(moves, lone);
            moves ^= placed;
            long flips = Flips.of(own, other, Long.bitCount(placed - 1));
            long next = other ^ flips;
            long mover = own | flips | placed;
            int reply = empties == MOST
                    ? four(next, mover, ~alpha, empty ^ placed)
                    : test(next, mover, Bitboard.moves(next, mover), ~alpha, empties - 1);
            best = Math.max(best, -reply);
        } while (best <= alpha && moves != 0);
        return best;
    }

    /** A choice of masks compiles to no branch, which a processor could not predict here. */
    private static long prefer(long moves, long better) {
        return moves & ((moves & better) == 0 ? -1L : better);
    }

    /** Being told the empty squares, it can pick one while the processor is still working out the discs. */
    private int four(long own, long other, int alpha, long empty) {
        effort.count();
        long lone = lone(empty);
        long rest = empty;
        int best = NO_MOVE;
        do {
            long placed = Long.lowestOneBit(prefer(prefer(rest, lone), ~BESIDE_CORNERS));
            rest ^= placed;
            long flips = Flips.ifAny(own, other, Long.bitCount(placed - 1));
            if (flips != 0) {
                best = Math.max(best, -three(other ^ flips, own | flips | placed, ~alpha, empty ^ placed));
            }
        } while (best <= alpha && rest != 0);
        if (best != NO_MOVE) {
            return best;
        }
        return Bitboard.moves(/* own= */ other, /* other= */ own) == 0
                ? finalMargin(own, other)
                : -four(/* own= */ other, /* other= */ own, ~alpha, empty);
    }

    private int three(long own, long other, int alpha, long empty) {
        effort.count();
        long lone = lone(empty);
        long rest = empty;
        int best = NO_MOVE;
        do {
            long placed = Long.lowestOneBit(prefer(rest, lone));
            rest ^= placed;
            long flips = Flips.ifAny(own, other, Long.bitCount(placed - 1));
            if (flips != 0) {
                long pair = empty ^ placed;
                int first = Bitboard.first(pair);
                int second = Bitboard.first(pair & (pair - 1));
                best = Math.max(best, -two(other ^ flips, own | flips | placed, ~alpha, first, second));
            }
        } while (best <= alpha && rest != 0);
        if (best != NO_MOVE) {
            return best;
        }
        return Bitboard.moves(/* own= */ other, /* other= */ own) == 0
                ? finalMargin(own, other)
                : -three(/* own= */ other, /* other= */ own, ~alpha, empty);
    }

    private int two(long own, long other, int alpha, int first, int second) {
        effort.count();
        int best = firstOfTwo(own, other, first, second);
        if (best <= alpha) {
            best = Math.max(best, firstOfTwo(own, other, second, first));
        }
        return best != NO_MOVE ? best : twoAfterAPass(own, other, alpha, first, second);
    }

    private int twoAfterAPass(long own, long other, int alpha, int first, int second) {
        int reply = firstOfTwo(/* own= */ other, /* other= */ own, first, second);
        if (reply <= ~alpha) {
            reply = Math.max(reply, firstOfTwo(/* own= */ other, /* other= */ own, second, first));
        }
        return reply != NO_MOVE ? -reply : finalMargin(own, other);
    }

    private int firstOfTwo(long own, long other, int first, int second) {
        long flips = Flips.ifAny(own, other, first);
        return flips == 0 ? NO_MOVE : -one(other ^ flips, second);
    }

    /** The other side has every square but this one and {@code own}. */
    private int one(long own, int square) {
        effort.count();
        int lead = 2 * Long.bitCount(own) - 63;
        int swing = Flips.swingOfLast(own, square);
        if (swing > 0) {
            return lead + 1 + swing;
        }
        swing = Flips.swingOfLast(~own, square);
        return swing > 0 ? lead - 1 - swing : lead + Integer.signum(lead);
    }
}
