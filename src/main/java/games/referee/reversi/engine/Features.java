package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;

/**
 * Which weights a position picks: one for each of 46 patterns, and three for the moves of both sides and the empty
 * squares. The patterns' indexes are kept four to a {@code long}, and brought up to date from the last position asked
 * about, which in a search differs by a few discs.
 */
final class Features {
    static final PatternLayout LAYOUT = PatternLayout.of(PatternLayout.shapes("""
            a1b1c1a2b2c2a3b3c3 a1b1c1d1e1a2b2c2d2e2 b2a1b1c1d1e1f1g1h1g2
            a2b2c2d2e2f2g2h2 a3b3c3d3e3f3g3h3 a4b4c4d4e4f4g4h4
            a1b2c3d4e5f6g7h8 b1c2d3e4f5g6h7 c1d2e3f4g5h6 d1e2f3g4h5 e1f2g3h4"""), Symmetry.ALL);

    static final int PATTERNS = 46;
    static final int COUNT = PATTERNS + 3;

    /** After the patterns' tables come three of 64 weights. */
    static final int WEIGHTS = LAYOUT.weightCount() + 3 * 64;

    private static final int WORDS = 12;
    private static final int STRIDE = 16;

    /** By square and word, what a disc of the side that is due adds. One of the other side takes it off. */
    private static final long[] STEPS = new long[64 * STRIDE];

    /** By word, the index of an empty pattern, which is the middle of its table. */
    private static final long[] MIDDLES = new long[WORDS];

    private static final int[] TABLE_STARTS = LAYOUT.patterns().stream()
            .mapToInt(PatternLayout.Pattern::tableStart)
            .toArray();

    static {
        for (int index = 0; index < PATTERNS; index++) {
            PatternLayout.Pattern pattern = LAYOUT.patterns().get(index);
            int shift = 16 * (index % 4);
            MIDDLES[index / 4] += (long) (pattern.tableSize() / 2) << shift;
            for (Square square : pattern.squares()) {
                STEPS[square.index() * STRIDE + index / 4] += (long) pattern.placeValueOf(square) << shift;
            }
        }
    }

    /** With digits of -1, 0 and 1, the other side's view is this negated. */
    private final long[] words = new long[WORDS];

    private long plus;
    private long minus;

    /** The sum of the weights that a position picks from those at {@code start}. */
    int sum(long own, long other, int ownMoves, int otherMoves, byte[] weights, int start) {
        long sign = follow(own, other);
        int sum = 0;
        for (int word = 0; word < WORDS - 1; word++) {
            long indexes = MIDDLES[word] + sign * words[word];
            sum += weights[start + TABLE_STARTS[4 * word] + (char) indexes]
                    + weights[start + TABLE_STARTS[4 * word + 1] + (char) (indexes >>> 16)]
                    + weights[start + TABLE_STARTS[4 * word + 2] + (char) (indexes >>> 32)]
                    + weights[start + TABLE_STARTS[4 * word + 3] + (char) (indexes >>> 48)];
        }
        long last = MIDDLES[WORDS - 1] + sign * words[WORDS - 1];
        int counts = start + LAYOUT.weightCount();
        return sum
                + weights[start + TABLE_STARTS[PATTERNS - 2] + (char) last]
                + weights[start + TABLE_STARTS[PATTERNS - 1] + (char) (last >>> 16)]
                + weights[counts + ownMoves]
                + weights[counts + 64 + otherMoves]
                + weights[counts + 128 + Long.bitCount(~(own | other))];
    }

    /** The same weights by their indexes, for the trainer. */
    void pick(long own, long other, int[] picked) {
        long sign = follow(own, other);
        for (int index = 0; index < PATTERNS; index++) {
            picked[index] = TABLE_STARTS[index]
                    + (char) ((MIDDLES[index / 4] + sign * words[index / 4]) >>> (16 * (index % 4)));
        }
        picked[PATTERNS] = LAYOUT.weightCount() + Long.bitCount(Bitboard.moves(own, other));
        picked[PATTERNS + 1] = LAYOUT.weightCount() + 64 + Long.bitCount(Bitboard.moves(other, own));
        picked[PATTERNS + 2] = LAYOUT.weightCount() + 128 + Long.bitCount(~(own | other));
    }

    /** Takes the nearer of the two views, and returns -1 if that is the other side's. */
    private long follow(long own, long other) {
        boolean swapped = Long.bitCount(own ^ minus) < Long.bitCount(own ^ plus);
        long newPlus = swapped ? other : own;
        long newMinus = swapped ? own : other;
        for (long changed = (newPlus ^ plus) | (newMinus ^ minus); changed != 0; changed &= changed - 1) {
            int square = Bitboard.first(changed) & 63;
            long times = (newPlus >>> square & 1)
                    - (plus >>> square & 1)
                    - (newMinus >>> square & 1)
                    + (minus >>> square & 1);
            for (int word = 0; word < WORDS; word++) {
                words[word] += times * STEPS[square * STRIDE + word];
            }
        }
        plus = newPlus;
        minus = newMinus;
        return swapped ? -1 : 1;
    }
}
