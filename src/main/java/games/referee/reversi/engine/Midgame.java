package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;

/** Looks a number of moves ahead and then estimates: a principal variation search, in eighths of a disc. */
final class Midgame {
    static final int INFINITE = Transpositions.UNBOUNDED;

    private static final int MOST = 64 * Evaluator.DISC;

    /** How far beyond the window a shallow search has to be, in tenths of its {@link Spreads spread}. */
    private static final int CUT_TENTHS = 11;

    /** With so many moves to go, it repays looking ahead to put the moves in order. */
    private static final int LOOK_AHEAD_FROM = 7;

    /** What a reply costs a move's merit. */
    private static final int REPLY = Evaluator.DISC / 2;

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
        return search(own, other, Bitboard.moves(own, other), alpha, beta, depth);
    }

    /** For a caller who already has the moves. */
    int search(long own, long other, long moves, int alpha, int beta, int depth) {
        if (depth == 0) {
            effort.count();
            return evaluator.estimate(own, other, moves);
        }
        effort.countAndCheck();
        if (moves == 0) {
            long replies = Bitboard.moves(/* own= */ other, /* other= */ own);
            return replies == 0
                    ? Evaluator.DISC * LastSquares.finalMargin(own, other)
                    : -search(/* own= */ other, /* other= */ own, replies, -beta, -alpha, depth);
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
        if (narrow && selective && depth >= Spreads.SHALLOWEST) {
            int margin = Spreads.of(depth, Long.bitCount(~(own | other))) * CUT_TENTHS / 10;
            int side = farSide(own, other, moves, alpha, margin, Spreads.standInFor(depth));
            if (side != 0) {
                return side > 0 ? beta : alpha;
            }
        }
        return searchMoves(own, other, moves, Transpositions.move(known), alpha, beta, depth);
    }

    /**
     * 1 if a search of this depth is above the goal by more than the margin, -1 if it is as far below, and otherwise 0.
     * It only looks to the side on which the estimate is.
     */
    int farSide(long own, long other, long moves, int goal, int margin, int depth) {
        int estimate = evaluator.estimate(own, other, moves);
        int side = estimate > goal ? 1 : -1;
        int far = goal + side * margin;
        if (Math.abs(far) >= MOST) {
            return 0;
        }
        int value = depth == 0 ? estimate : search(own, other, moves, far, far + 1, depth);
        return (value > far) == (side > 0) ? side : 0;
    }

    /** The value of a move for its mover. All but the first are expected to be no better, which is quicker to show. */
    int searchReply(long own, long other, long moves, int alpha, int beta, int depth, boolean first) {
        if (!first && beta - alpha > 1 && depth > 1) {
            int bound = -search(own, other, moves, -alpha - 1, -alpha, depth);
            if (bound <= alpha || bound >= beta) {
                return bound;
            }
        }
        return -search(own, other, moves, -beta, -alpha, depth);
    }

    private int lastMove(long own, long other, long moves, int beta) {
        int best = -INFINITE;
        for (long rest = moves; rest != 0 && best < beta; ) {
            long placed = LastSquares.likeliest(rest, Bitboard.CORNERS);
            rest ^= placed;
            long flips = Flips.of(own, other, Long.bitCount(placed - 1));
            effort.count();
            best = Math.max(best, -evaluator.estimate(other ^ flips, own | flips | placed));
        }
        return best;
    }

    private int searchMoves(long own, long other, long moves, int hint, int alpha, int beta, int depth) {
        int list = Long.bitCount(~(own | other));
        int best = -INFINITE;
        int bestMove = hint;
        long unrated = moves;
        if (hint != Transpositions.NO_MOVE) {
            // It often settles the matter before any other move has been looked at.
            long flips = Flips.of(own, other, hint);
            best = -search(other ^ flips, own | flips | 1L << hint, -beta, -alpha, depth - 1);
            unrated ^= 1L << hint;
        }
        for (int left = best < beta ? list(own, other, unrated, list) : 0; left > 0 && best < beta; ) {
            int square = lists.takeBest(list, left);
            long flips = lists.flipsOf(list, square);
            long next = other ^ flips;
            long mover = own | flips | 1L << square;
            long replies = lists.repliesTo(list, square);
            if (left > 1 && (unrated & 1L << square) != 0) {
                unrated ^= 1L << square;
                lists.putBack(list, left, shortfallOf(next, mover, replies, beta, depth));
            } else {
                int value =
                        searchReply(next, mover, replies, Math.max(alpha, best), beta, depth - 1, best == -INFINITE);
                bestMove = value > best ? square : bestMove;
                best = Math.max(best, value);
                left--;
            }
        }
        table.store(own, other, depth, alpha, beta, best, bestMove);
        return best;
    }

    /** As in {@link Endgame}, a move is only estimated once it has come out on top without that. */
    private int list(long own, long other, long moves, int list) {
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            long flips = Flips.of(own, other, square);
            long replies = Bitboard.moves(other ^ flips, own | flips | 1L << square);
            lists.put(list, count++, square, flips, replies, -REPLY * Long.bitCount(replies));
        }
        return count;
    }

    /** How far the move that led here seems to be from safe, which is a disc above {@code beta} for each move to go. */
    private int shortfallOf(long next, long mover, long replies, int beta, int depth) {
        int lookAhead = depth < LOOK_AHEAD_FROM ? 0 : 1 + (depth - LOOK_AHEAD_FROM) / 3;
        int safe = Math.min(MOST, beta + Evaluator.DISC * depth);
        return Math.max(0, safe + search(next, mover, replies, -safe, INFINITE, lookAhead));
    }
}
