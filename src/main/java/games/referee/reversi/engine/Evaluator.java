package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.pattern.WeightFile;

/** Estimates the final margin without looking ahead. */
final class Evaluator {
    /** Estimates are in eighths of a disc. */
    static final int DISC = 8;

    static final int PHASES = 15;
    static final int WEIGHTS = PHASES * Features.WEIGHTS;
    static final String RESOURCE = "weights.bin";

    /** Only a finished game is worth every disc. */
    private static final int MOST = 64 * DISC - 1;

    private final byte[] weights;
    private final Features features = new Features();

    Evaluator(byte[] weights) {
        this.weights = weights;
    }

    static Evaluator trained() {
        return new Evaluator(Trained.WEIGHTS);
    }

    /** Each phase is four moves long, and 0 is the last. */
    static int phaseOf(int empties) {
        return Math.min(PHASES - 1, (empties - 1) / 4);
    }

    int estimate(long own, long other) {
        int ownMoves = Long.bitCount(Bitboard.moves(own, other));
        int otherMoves = Long.bitCount(Bitboard.moves(other, own));
        if (ownMoves == 0) {
            return otherMoves == 0
                    ? DISC * LastSquares.finalMargin(own, other)
                    : -estimate(/* own= */ other, /* other= */ own);
        }
        int start = phaseOf(Long.bitCount(~(own | other))) * Features.WEIGHTS;
        return Math.max(-MOST, Math.min(MOST, features.sum(own, other, ownMoves, otherMoves, weights, start)));
    }

    private static final class Trained {
        static final byte[] WEIGHTS = WeightFile.read(Evaluator.class, RESOURCE, Evaluator.WEIGHTS);
    }
}
