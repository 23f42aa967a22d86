package games.referee.reversi.engine;

import static games.referee.reversi.Bitboard.COLUMN_A;

/** Discs that can never be flipped. */
final class Stability {
    private static final long SIDES = 0x8181_8181_8181_8181L;
    private static final long ENDS = 0xFF00_0000_0000_00FFL;

    private Stability() {}

    /** The most that the margin can be, given the other side's stable discs. It only looks if that may settle a test. */
    static int ceiling(long own, long other, int alpha, int empties) {
        return alpha >= 2 * empties - 4 && alpha >= 64 - 2 * Long.bitCount(other)
                ? 64 - 2 * Long.bitCount(stable(other, own | other))
                : 64;
    }

    /** Some of these discs: each has, along all four of its lines, no empty square, the edge, or such a disc beside it. */
    static long stable(long discs, long occupied) {
        long across = fullRows(occupied) | SIDES;
        long down = fullColumns(occupied) | ENDS;
        long falling = ~spread(~occupied, 9, ~COLUMN_A, ~(COLUMN_A << 7)) | SIDES | ENDS;
        long rising = ~spread(~occupied, 7, ~(COLUMN_A << 7), ~COLUMN_A) | SIDES | ENDS;
        long stable = 0;
        for (long before = -1; stable != before; ) {
            before = stable;
            // What a shift wraps around lands on the edge, where that line is safe anyway.
            stable = discs
                    & (across | before << 1 | before >>> 1)
                    & (down | before << 8 | before >>> 8)
                    & (falling | before << 9 | before >>> 9)
                    & (rising | before << 7 | before >>> 7);
        }
        return stable;
    }

    private static long fullRows(long occupied) {
        long full = occupied & occupied >>> 1;
        full &= full >>> 2;
        return (full & full >>> 4 & COLUMN_A) * 0xFF;
    }

    private static long fullColumns(long occupied) {
        long full = occupied & Long.rotateLeft(occupied, 8);
        full &= Long.rotateLeft(full, 16);
        return full & Long.rotateLeft(full, 32);
    }

    /** The whole diagonals through these squares. A step up may land on {@code up}, and one down on {@code down}. */
    private static long spread(long squares, int step, long up, long down) {
        long higher = squares;
        long lower = squares;
        for (int distance = step; distance <= 4 * step; distance *= 2) {
            higher |= up & higher << distance;
            lower |= down & lower >>> distance;
            up &= up << distance;
            down &= down >>> distance;
        }
        return higher | lower;
    }
}
