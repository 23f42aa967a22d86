package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;

/**
 * Searches to the end of the game. Each search only tests whether the margin is above {@code alpha}: a result that is
 * above it is a lower bound, and any other an upper one. In a proof, estimates order the moves and never decide a value.
 */
final class Endgame {
    /** Less than any margin, and no more than any {@code alpha}. */
    private static final int NO_VALUE = -65;

    /** With so many empty squares, it repays looking ahead to put the moves in order. */
    private static final int LOOK_AHEAD_FROM = 17;

    /** A search that stopped this far from the end has no better guess at the move than the order here. */
    private static final int TOO_SHALLOW = 11;

    /** For the order, an estimate this far above the goal is as good as any. */
    private static final int SAFE_LEAD = 28 * Evaluator.DISC;

    /** And one this far below the goal is as bad as any. */
    private static final int HOPELESS = 4 * Evaluator.DISC;

    /** After a move with this lead, every reply will most likely have to be tried, so their order is worth no effort. */
    private static final int CLEAR_LEAD = 4 * Evaluator.DISC;

    // What these cost a move's merit, in eighths of a disc, since each makes its tree larger.
    private static final int REPLY = 21;
    private static final int CORNER_REPLY = 6;
    private static final int EMPTY_NEIGHBOUR = 4;

    private final Midgame midgame;
    private final ShortEndgame shortEndgame;
    private final Transpositions table;
    private final MoveLists lists;
    private final Effort effort;
    private Certainty certainty = Certainty.PROOF;

    Endgame(Midgame midgame, ShortEndgame shortEndgame, Transpositions table, MoveLists lists, Effort effort) {
        this.midgame = midgame;
        this.shortEndgame = shortEndgame;
        this.table = table;
        this.lists = lists;
        this.effort = effort;
    }

    int prove(long own, long other, int alpha) {
        return test(own, other, alpha, Certainty.PROOF);
    }

    int test(long own, long other, int alpha, Certainty certainty) {
        this.certainty = certainty;
        return test(own, other, Bitboard.moves(own, other), alpha, Long.bitCount(~(own | other)), false);
    }

    /**
     * The opponent's test is against {@code ~alpha}, which is {@code -(alpha + 1)}.
     *
     * @param behind whether the move that led here had a {@link #CLEAR_LEAD}
     */
    private int test(long own, long other, long moves, int alpha, int empties, boolean behind) {
        if (empties <= ShortEndgame.MOST) {
            return shortEndgame.test(own, other, moves, alpha, empties);
        }
        effort.countAndCheck();
        if (moves == 0) {
            long replies = Bitboard.moves(/* own= */ other, /* other= */ own);
            return replies == 0
                    ? LastSquares.finalMargin(own, other)
                    : -test(/* own= */ other, /* other= */ own, replies, ~alpha, empties, false);
        }
        long known = table.find(own, other);
        int bound = boundIn(known, alpha);
        if (bound != NO_VALUE) {
            return bound;
        }
        bound = Stability.ceiling(own, other, alpha, empties);
        if (bound <= alpha) {
            return bound;
        }
        bound = empties > ShortEndgame.MOST + 1 && !behind ? boundByAChild(own, other, moves, alpha) : NO_VALUE;
        if (bound == NO_VALUE && certainty != Certainty.PROOF) {
            bound = guess(own, other, moves, alpha, empties);
        }
        return bound != NO_VALUE ? bound : testMoves(own, other, moves, hintIn(known, empties), alpha, empties, behind);
    }

    private int boundIn(long known, int alpha) {
        if (Transpositions.depth(known) < certainty.depth()) {
            return NO_VALUE;
        } else if (Transpositions.lower(known) > alpha * Evaluator.DISC) {
            return Transpositions.lower(known) / Evaluator.DISC;
        }
        return Transpositions.upper(known) <= alpha * Evaluator.DISC
                ? Transpositions.upper(known) / Evaluator.DISC
                : NO_VALUE;
    }

    /** A lower bound above {@code alpha}, if the table already has one for some move. */
    private int boundByAChild(long own, long other, long moves, int alpha) {
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long flips = Flips.of(own, other, Bitboard.first(rest));
            int reply = boundIn(table.find(other ^ flips, own | flips | Long.lowestOneBit(rest)), ~alpha);
            if (reply != NO_VALUE && -reply > alpha) {
                return -reply;
            }
        }
        return NO_VALUE;
    }

    /** The nearest margin on one side of the goal, if a shallow search is far out on that side. */
    private int guess(long own, long other, long moves, int alpha, int empties) {
        int goal = goalOf(alpha);
        int side = midgame.farSide(
                own, other, moves, goal * Evaluator.DISC, certainty.margin(empties), Spreads.standInForTheEnd(empties));
        return side == 0 ? NO_VALUE : goal + side;
    }

    /** Every margin is even, so a test asks on which side of an odd number it is. */
    private static int goalOf(int alpha) {
        return alpha | 1;
    }

    private static int hintIn(long known, int empties) {
        return Transpositions.depth(known) > empties - TOO_SHALLOW
                ? Transpositions.move(known)
                : Transpositions.NO_MOVE;
    }

    private int testMoves(long own, long other, long moves, int hint, int alpha, int empties, boolean behind) {
        int best = NO_VALUE;
        int bestMove = (moves & (moves - 1)) == 0 ? Bitboard.first(moves) : hint;
        long others = moves;
        if (bestMove != Transpositions.NO_MOVE) {
            long flips = Flips.of(own, other, bestMove);
            long mover = own | flips | 1L << bestMove;
            best = -test(other ^ flips, mover, Bitboard.moves(other ^ flips, mover), ~alpha, empties - 1, false);
            others ^= 1L << bestMove;
        }
        long unrated = behind ? 0 : others;
        long leading = 0;
        for (int left = best <= alpha ? list(own, other, others, empties) : 0; left > 0 && best <= alpha; ) {
            int square = lists.takeBest(empties, left);
            long placed = 1L << square;
            long flips = lists.flipsOf(empties, square);
            long next = other ^ flips;
            long mover = own | flips | placed;
            long replies = lists.repliesTo(empties, square);
            if (left > 1 && (unrated & placed) != 0) {
                int lead = leadOf(next, mover, replies, alpha, empties);
                lists.putBack(empties, left, Math.max(0, SAFE_LEAD - lead));
                unrated ^= placed;
                leading |= lead >= CLEAR_LEAD ? placed : 0;
            } else {
                int value = -test(next, mover, replies, ~alpha, empties - 1, (leading & placed) != 0);
                bestMove = value > best ? square : bestMove;
                best = Math.max(best, value);
                left--;
            }
        }
        int goal = alpha * Evaluator.DISC;
        table.store(own, other, certainty.depth(), goal, goal + 1, best * Evaluator.DISC, bestMove);
        return best;
    }

    /** At first each move counts as safe. Only one that then comes out on top is estimated, which most never are. */
    private int list(long own, long other, long moves, int empties) {
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            long flips = Flips.of(own, other, square);
            long mover = own | flips | 1L << square;
            long replies = Bitboard.moves(other ^ flips, mover);
            int cost = REPLY * Long.bitCount(replies)
                    + CORNER_REPLY * Long.bitCount(replies & Bitboard.CORNERS)
                    + EMPTY_NEIGHBOUR * Long.bitCount(Bitboard.around(mover) & ~(mover | other));
            lists.put(empties, count++, square, flips, replies, -cost);
        }
        return count;
    }

    /** How far above the goal the move that led here seems to be. */
    private int leadOf(long next, long mover, long replies, int alpha, int empties) {
        int lookAhead = empties < LOOK_AHEAD_FROM ? 0 : 1 + (empties - LOOK_AHEAD_FROM) * 2 / 3;
        int goal = goalOf(alpha) * Evaluator.DISC;
        return -midgame.search(next, mover, replies, -goal - SAFE_LEAD, -goal + HOPELESS, lookAhead) - goal;
    }
}
