package games.referee.reversi.engine;

import games.referee.reversi.pattern.WeightFile;

/**
 * Which shallow search stands in for a deeper one, and how far the two are apart: the root of their mean squared
 * difference in self-play, in eighths of a disc. Its file has ten rows of 64 bytes, by the number of empty squares.
 */
final class Spreads {
    static final String RESOURCE = "spreads.bin";

    /** The row for a search to the end of the game. Each other row is that of its depth. */
    static final int TO_THE_END = 0;

    /** A shallower search needs no stand-in. */
    static final int SHALLOWEST = 3;

    /** A deeper search has a deeper stand-in too, and they stay about as far apart. */
    static final int DEEPEST = 9;

    static final int SIZE = (DEEPEST + 1) * 64;

    private Spreads() {}

    /** About half as deep. */
    static int standInFor(int depth) {
        return depth == SHALLOWEST ? 0 : 2 * (depth / 4) + (depth & 1);
    }

    static int standInForTheEnd(int empties) {
        return (empties - 10) * 2 / 3;
    }

    static int of(int depth, int empties) {
        return Fitted.TABLE[64 * Math.min(depth, DEEPEST) + empties];
    }

    private static final class Fitted {
        static final byte[] TABLE = WeightFile.read(Spreads.class, RESOURCE, SIZE);
    }
}
