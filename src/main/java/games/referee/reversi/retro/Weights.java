package games.referee.reversi.retro;

import games.referee.reversi.pattern.WeightFile;

/**
 * What the trainer learned, as signed bytes without a header, each a sixteenth of a log-likelihood: the {@link Patterns}
 * tables of each phase of the game, and then for each number of discs what it costs to need a pass earlier in the game.
 * With white to move, the board is mirrored before it is looked up.
 */
final class Weights {
    static final String RESOURCE = "weights.bin";
    static final int PHASES = 7;
    static final int PASS_COSTS_START = PHASES * Patterns.WEIGHTS;
    static final int SIZE = PASS_COSTS_START + 64;

    final byte[] values;

    Weights(byte[] values) {
        if (values.length != SIZE) {
            throw new IllegalStateException("Found " + values.length + " weights, but the patterns have " + SIZE);
        }
        this.values = values;
    }

    static Weights trained() {
        return Trained.WEIGHTS;
    }

    /** Where the tables start for a position with 4 to 63 discs. */
    static int phaseStart(int discs) {
        return (discs - 4) * PHASES / 60 * Patterns.WEIGHTS;
    }

    /** The JVM reads them at the first search. A native image holds them, and the system pages them in on use. */
    private static final class Trained {
        static final Weights WEIGHTS = new Weights(WeightFile.read(Weights.class, RESOURCE, SIZE));
    }
}
