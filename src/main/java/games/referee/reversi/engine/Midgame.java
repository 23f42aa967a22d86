package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;

/** Looks a number of moves ahead and then estimates: a principal variation search, in eighths of a disc. */
final class Midgame {
    static final int INFINITE = Transpositions.UNBOUNDED;

    private static final int CUT_FROM_DEPTH = 3;

    // How far beyond the window a shallow search has to be, in eighths, and more for each move that it does not see.
    private static final int CUT_BASE = 28;
    private static final int CUT_STEP = 2;

    private final Evaluator evaluator;
    private final Transpositions table;
    private final MoveLists lists;
    private final Effort effort;
    private final boolean selective;

    /** A selective search skips what a shallower one shows to be far out of reach, as in Buro's ProbCut. */
    Midgame(Evaluator evaluator, Transpositions table, MoveLists lists, Effort effort, boolean selective) {
        this.evaluator = evaluator;
        this.table = table;
        this.lists = lists;
        this.effort = effort;
        this.selective = selective;
    }

    /** The value if it lies between {@code alpha} and {@code beta}, and otherwise a bound on that side. */
    int search(long own, long other, int alpha, int beta, int depth) {
        if (depth == 0) {
            effort.count();
            return evaluator.estimate(own, other);
        }
        effort.countAndCheck();
        long moves = Bitboard.moves(own, other);
        if (moves == 0) {
            return Bitboard.moves(other, own) == 0
                    ? Evaluator.DISC * LastSquares.finalMargin(own, other)
                    : -search(/* own= */ other, /* other= */ own, -beta, -alpha, depth);
        } else if (depth == 1) {
            return lastMove(own, other, moves, beta);
        }
        long known = table.find(own, other);
        boolean narrow = beta - alpha == 1;
        if (narrow && Transpositions.depth(known) >= depth) {
            if (Transpositions.lower(known) >= beta) {
                return Transpositions.lower(known);
            } else if (Transpositions.upper(known) <= alpha) {
                return Transpositions.upper(known);
            }
        }
        if (narrow && selective && depth >= CUT_FROM_DEPTH) {
            int likely = likelyBound(own, other, alpha, depth);
            if (likely != INFINITE) {
                return likely;
            }
        }
        return searchMoves(own, other, moves, Transpositions.move(known), alpha, beta, depth);
    }

    private int lastMove(long own, long other, long moves, int beta) {
        int best = -INFINITE;
        for (long rest = moves; rest != 0 && best < beta; ) {
            long placed = Long.lowestOneBit(LastSquares.likeliest(rest));
            rest ^= placed;
            long flips = Bitboard.flips(own, other, Long.bitCount(placed - 1));
            effort.count();
            best = Math.max(best, -evaluator.estimate(other ^ flips, own | flips | placed));
        }
        return best;
    }

    /** {@code alpha} or one more, if a shallow search is well beyond it on that side; otherwise infinite. */
    private int likelyBound(long own, long other, int alpha, int depth) {
        int shallow = 2 * (depth / 4) + (depth & 1) - (depth == 3 ? 1 : 0);
        int margin = CUT_BASE + CUT_STEP * (depth - shallow) + Long.bitCount(own | other) / 4;
        int estimate = evaluator.estimate(own, other);
        int high = alpha + margin;
        if (estimate > alpha && high < 64 * Evaluator.DISC && search(own, other, high, high + 1, shallow) > high) {
            return alpha + 1;
        }
        int low = alpha - margin;
        return estimate <= alpha && low > -64 * Evaluator.DISC && search(own, other, low, low + 1, shallow) <= low
                ? alpha
                : INFINITE;
    }

    private int searchMoves(long own, long other, long moves, int hint, int alpha, int beta, int depth) {
        int list = Long.bitCount(~(own | other));
        int best = -INFINITE;
        int bestMove = Transpositions.NO_MOVE;
        long rest = moves;
        if (hint != Transpositions.NO_MOVE) {
            // It often settles the matter before any other move has been looked at.
            long flips = Bitboard.flips(own, other, hint);
            best = -search(other ^ flips, own | flips | 1L << hint, -beta, -alpha, depth - 1);
            bestMove = hint;
            rest ^= 1L << hint;
        }
        for (int left = best < beta ? order(own, other, rest, list, depth) : 0; left > 0 && best < beta; left--) {
            int square = lists.takeBest(list, left);
            long flips = lists.flipsOf(list, square);
            int value = searchReply(
                    other ^ flips,
                    own | flips | 1L << square,
                    Math.max(alpha, best),
                    beta,
                    depth - 1,
                    best == -INFINITE);
            if (value > best) {
                best = value;
                bestMove = square;
            }
        }
        table.store(own, other, depth, alpha, beta, best, bestMove);
        return best;
    }

    /** The value of a move for its mover. All but the first are expected to be no better, which is quicker to show. */
    int searchReply(long own, long other, int alpha, int beta, int depth, boolean first) {
        if (!first && beta - alpha > 1 && depth > 1) {
            int bound = -search(own, other, -alpha - 1, -alpha, depth);
            if (bound <= alpha || bound >= beta) {
                return bound;
            }
        }
        return -search(own, other, -beta, -alpha, depth);
    }

    private int order(long own, long other, long moves, int list, int depth) {
        int lookAhead = depth < 7 ? 0 : (depth - 4) / 3;
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            long flips = Bitboard.flips(own, other, square);
            long next = other ^ flips;
            long mover = own | flips | 1L << square;
            int replies = Long.bitCount(Bitboard.moves(next, mover));
            lists.put(list, count++, square, flips, -search(next, mover, -INFINITE, INFINITE, lookAhead) - 4 * replies);
        }
        return count;
    }
}
