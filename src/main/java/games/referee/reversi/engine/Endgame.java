package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;

/**
 * Searches to the end of the game, leaving nothing out on a guess. Each search only tests whether the margin is above
 * {@code alpha}: a result that is above it is a lower bound, and any other an upper one. Estimates order the moves,
 * and never decide a value.
 */
final class Endgame {
    private static final int NO_VALUE = -65;

    // From how many empty squares on each of these repays what it costs.
    private static final int TABLE_FROM = 7;
    private static final int ESTIMATE_FROM = 12;
    private static final int CHILDREN_IN_TABLE_FROM = 13;
    private static final int LOOK_AHEAD_FROM = 18;

    /** A search that stopped this far from the end has no better guess at the move than the order here. */
    private static final int TOO_SHALLOW = 14;

    /** For the order, an estimate this far above the goal is as good as any, and one twice as far below as bad. */
    private static final int WINDOW = 12 * Evaluator.DISC;

    // What a reply costs a move's merit, in eighths of a disc, and less where the estimate has looked ahead.
    private static final int REPLY = 26;
    private static final int REPLY_AFTER_LOOKING = 18;

    private final Midgame midgame;
    private final Transpositions table;
    private final MoveLists lists;
    private final Effort effort;
    private final LastSquares lastSquares;

    Endgame(Midgame midgame, Transpositions table, MoveLists lists, Effort effort) {
        this.midgame = midgame;
        this.table = table;
        this.lists = lists;
        this.effort = effort;
        this.lastSquares = new LastSquares(effort);
    }

    int test(long own, long other, int alpha) {
        return test(own, other, alpha, Long.bitCount(~(own | other)));
    }

    /** The opponent's test is against {@code ~alpha}, which is {@code -(alpha + 1)}. */
    private int test(long own, long other, int alpha, int empties) {
        if (empties <= LastSquares.MOST) {
            return lastSquares.test(own, other, alpha, empties);
        }
        effort.countAndCheck();
        if (alpha >= 2 * empties - 4 && alpha >= 64 - 2 * Long.bitCount(other)) {
            int most = 64 - 2 * Long.bitCount(Stability.stable(other, own | other));
            if (most <= alpha) {
                return most;
            }
        }
        long moves = Bitboard.moves(own, other);
        if (moves == 0) {
            return Bitboard.moves(other, own) == 0
                    ? LastSquares.finalMargin(own, other)
                    : -test(/* own= */ other, /* other= */ own, ~alpha, empties);
        }
        long known = empties >= TABLE_FROM ? table.find(own, other) : Transpositions.NOTHING;
        if (Transpositions.depth(known) == Transpositions.EXACT) {
            if (Transpositions.lower(known) > alpha * Evaluator.DISC) {
                return Transpositions.lower(known) / Evaluator.DISC;
            } else if (Transpositions.upper(known) <= alpha * Evaluator.DISC) {
                return Transpositions.upper(known) / Evaluator.DISC;
            }
        }
        int settled = empties >= CHILDREN_IN_TABLE_FROM ? settleByAChild(own, other, moves, alpha) : NO_VALUE;
        return settled != NO_VALUE ? settled : testMoves(own, other, moves, hintIn(known, empties), alpha, empties);
    }

    private static int hintIn(long known, int empties) {
        return Transpositions.depth(known) > empties - TOO_SHALLOW
                ? Transpositions.move(known)
                : Transpositions.NO_MOVE;
    }

    /** A lower bound above {@code alpha}, if the table already has one for some move. */
    private int settleByAChild(long own, long other, long moves, int alpha) {
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long flips = Bitboard.flips(own, other, Bitboard.first(rest));
            long known = table.find(other ^ flips, own | flips | Long.lowestOneBit(rest));
            if (Transpositions.depth(known) == Transpositions.EXACT
                    && -Transpositions.upper(known) > alpha * Evaluator.DISC) {
                return -Transpositions.upper(known) / Evaluator.DISC;
            }
        }
        return NO_VALUE;
    }

    private int testMoves(long own, long other, long moves, int hint, int alpha, int empties) {
        int best = NO_VALUE;
        int bestMove = (moves & (moves - 1)) == 0 ? Bitboard.first(moves) : hint;
        long rest = moves;
        if (bestMove != Transpositions.NO_MOVE) {
            long flips = Bitboard.flips(own, other, bestMove);
            best = -test(other ^ flips, own | flips | 1L << bestMove, ~alpha, empties - 1);
            rest ^= 1L << bestMove;
        }
        if (best == NO_VALUE || best <= alpha) {
            int left = empties >= ESTIMATE_FROM
                    ? orderByEstimate(own, other, rest, alpha, empties)
                    : orderByReplies(own, other, rest, empties);
            for (; left > 0 && (best == NO_VALUE || best <= alpha); left--) {
                int square = lists.takeBest(empties, left);
                long flips = lists.flipsOf(empties, square);
                int value = -test(other ^ flips, own | flips | 1L << square, ~alpha, empties - 1);
                if (value > best) {
                    best = value;
                    bestMove = square;
                }
            }
        }
        if (empties >= TABLE_FROM) {
            table.store(
                    own,
                    other,
                    Transpositions.EXACT,
                    alpha * Evaluator.DISC,
                    alpha * Evaluator.DISC + 1,
                    best * Evaluator.DISC,
                    bestMove);
        }
        return best;
    }

    /** The move that leaves the fewest replies has the smallest tree, and is often the best too. */
    private int orderByReplies(long own, long other, long moves, int empties) {
        long odd = LastSquares.oddQuadrants(~(own | other));
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long placed = Long.lowestOneBit(rest);
            int square = Long.bitCount(placed - 1);
            long flips = Bitboard.flips(own, other, square);
            long mover = own | flips | placed;
            int frontier = Long.bitCount(Bitboard.around(mover) & ~(mover | other));
            int merit = 6 * Long.bitCount(placed & odd)
                    + 8 * Long.bitCount(placed & Bitboard.CORNERS)
                    - 3 * frontier
                    - 16 * replies(other ^ flips, mover);
            lists.put(empties, count++, square, flips, merit);
        }
        return count;
    }

    private int orderByEstimate(long own, long other, long moves, int alpha, int empties) {
        int lookAhead = empties < LOOK_AHEAD_FROM ? 0 : 1 + (empties - LOOK_AHEAD_FROM) / 2;
        int goal = -alpha * Evaluator.DISC;
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            long flips = Bitboard.flips(own, other, square);
            long mover = own | flips | 1L << square;
            int estimate = -midgame.search(other ^ flips, mover, goal - WINDOW, goal + 2 * WINDOW, lookAhead);
            lists.put(
                    empties,
                    count++,
                    square,
                    flips,
                    estimate - (lookAhead == 0 ? REPLY : REPLY_AFTER_LOOKING) * replies(other ^ flips, mover));
        }
        return count;
    }

    /** A corner counts twice. */
    private static int replies(long own, long other) {
        long moves = Bitboard.moves(own, other);
        return Long.bitCount(moves) + Long.bitCount(moves & Bitboard.CORNERS);
    }
}
