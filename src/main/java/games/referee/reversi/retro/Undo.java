package games.referee.reversi.retro;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Color;
import games.referee.reversi.Direction;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Square;

/**
 * Takes back the last move in every way that the rules allow, and offers the earlier positions to a frontier.
 *
 * <p>A disc may have flipped any part of each run of its colour beside it, which makes hundreds of combinations. Each
 * run is scored alone, and only a combination whose runs add up to nearly the frontier's floor is scored whole. A
 * frontier that is not full has no floor, and so misses nothing.
 */
final class Undo {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** How much better than the sum of its runs a combination is allowed to turn out. */
    private static final int SLACK = 12;

    private final Scorer scorer;
    private final boolean allowPasses;

    // The move being taken back.
    private Frontier earlier = new Frontier(1);
    private Color color = Color.BLACK;
    private long own;
    private long other;
    private int origin;
    private int scoreWithoutDisc;

    // Its runs. For each, the ways to have flipped a part of it, and what each way adds to the score.
    private int runs;
    private final int[] ways = new int[8];
    private final long[][] flips = new long[8][7];
    private final int[][] gains = new int[8][7];
    private final int[] bestGainBefore = new int[9];

    Undo(Weights weights, boolean allowPasses) {
        this.scorer = new Scorer(weights);
        this.allowPasses = allowPasses;
    }

    static int rankIn(int origin) {
        return origin >>> 6;
    }

    static Square squareIn(int origin) {
        return Square.of(origin & 63);
    }

    /** Offers what can have come before a position, each with an origin that holds {@code rank} and the move. */
    void expand(long mover, long waiting, Color toMove, int rank, Frontier into) {
        earlier = into;
        takeBack(waiting, mover, toMove.opponent(), rank);
        if (Bitboard.moves(waiting, mover) == 0) {
            takeBack(mover, waiting, toMove, rank);
        }
    }

    private void takeBack(long lastMover, long opponent, Color lastColor, int rank) {
        long occupied = lastMover | opponent;
        int discs = Long.bitCount(occupied) - 1;
        boolean needsPass = (discs % 2 == 0) != (lastColor == Color.BLACK);
        if (needsPass && !allowPasses) {
            return;
        }
        color = lastColor;
        other = opponent;
        int score = scorer.load(lastMover, opponent, lastColor, discs, needsPass);
        for (long rest = candidates(lastMover, opponent); rest != 0; rest &= rest - 1) {
            long disc = Long.lowestOneBit(rest);
            if (Occupancy.growWithin(occupied ^ disc) == (occupied ^ disc)) {
                int square = Long.numberOfTrailingZeros(disc);
                own = lastMover ^ disc;
                origin = rank << 6 | square;
                scoreWithoutDisc = score + scorer.change(square, Scorer.REMOVE);
                scoreRuns(disc);
                combine(runs, 0, scoreWithoutDisc, 0);
                scorer.revert(disc, Scorer.REMOVE);
            }
        }
    }

    /** The last disc placed has two of its colour in line beside it, and left nothing that it would still flip. */
    private static long candidates(long lastMover, long opponent) {
        return lastMover
                & ~Bitboard.CENTRE
                & Bitboard.besidePairs(lastMover)
                & ~Bitboard.outflanking(lastMover, opponent);
    }

    private void scoreRuns(long disc) {
        runs = 0;
        for (Direction direction : DIRECTIONS) {
            long flipped = 0;
            int gain = 0;
            int best = 0;
            int way = 0;
            // The last disc of a run was not flipped: the move was played against it.
            for (long next = direction.shift(disc) & own;
                    (direction.shift(next) & own) != 0;
                    next = direction.shift(next)) {
                flipped |= next;
                gain += scorer.change(Long.numberOfTrailingZeros(next), Scorer.TURN_OVER);
                best = Math.max(best, gain);
                flips[runs][way] = flipped;
                gains[runs][way++] = gain;
            }
            if (way > 0) {
                scorer.revert(flipped, Scorer.TURN_OVER);
                ways[runs] = way;
                bestGainBefore[runs + 1] = bestGainBefore[runs] + best;
                runs++;
            }
        }
    }

    /** Chooses how much was flipped of each of the first {@code open} runs. */
    private void combine(int open, long flipped, int estimate, int runsUsed) {
        if (estimate + bestGainBefore[open] + SLACK <= earlier.floor()) {
            return;
        }
        if (open == 0) {
            if (runsUsed > 0) {
                offer(flipped, runsUsed == 1 ? estimate : scoreWhole(flipped));
            }
            return;
        }
        int run = open - 1;
        combine(run, flipped, estimate, runsUsed);
        for (int way = 0; way < ways[run]; way++) {
            combine(run, flipped | flips[run][way], estimate + gains[run][way], runsUsed + 1);
        }
    }

    private int scoreWhole(long flipped) {
        int score = scoreWithoutDisc;
        for (long rest = flipped; rest != 0; rest &= rest - 1) {
            score += scorer.change(Long.numberOfTrailingZeros(rest), Scorer.TURN_OVER);
        }
        scorer.revert(flipped, Scorer.TURN_OVER);
        return score;
    }

    private void offer(long flipped, int score) {
        long mover = own ^ flipped;
        long waiting = other | flipped;
        if (score > earlier.floor()
                && !earlier.contains(mover, waiting, color)
                && FlipProof.unsupported(mover, waiting) == 0) {
            earlier.add(mover, waiting, color, score, origin);
        }
    }
}
