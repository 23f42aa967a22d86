package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;

/** Estimates the final margin without looking ahead. */
final class Evaluator {
    /** Estimates are in eighths of a disc. */
    static final int DISC = 8;

    /** Only a finished game is worth every disc. */
    private static final int MOST = 64 * DISC - 1;

    private final Network network;
    private final long[] words = new long[Octants.WORDS];

    Evaluator(Network network) {
        this.network = network;
    }

    static Evaluator trained() {
        return new Evaluator(Network.trained());
    }

    int estimate(long own, long other) {
        return estimate(own, other, Bitboard.moves(own, other));
    }

    /** For a caller who already has the moves of the side that is due. */
    int estimate(long own, long other, long moves) {
        long otherMoves = Bitboard.moves(/* own= */ other, /* other= */ own);
        if (moves == 0) {
            return otherMoves == 0
                    ? DISC * LastSquares.finalMargin(own, other)
                    : -estimate(/* own= */ other, /* other= */ own, otherMoves);
        }
        Octants.read(own, other, words);
        int value =
                network.valueOf(words, Long.bitCount(~(own | other)), Long.bitCount(moves), Long.bitCount(otherMoves));
        return Math.max(-MOST, Math.min(MOST, value));
    }
}
