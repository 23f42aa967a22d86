package games.referee.reversi.engine;

import static games.referee.reversi.engine.Network.UNITS;

import games.referee.reversi.Bitboard;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * A {@link Network} while it is being learned, by stochastic gradient descent on the squared error. Its weights share a
 * {@code long} as they do there, which makes learning several times as fast, but each has eight more bits.
 */
final class Learner {
    private static final int PATTERNS = Octants.LAYOUT.patterns().size();
    private static final int WORDS_A_ROW = UNITS / 4;
    private static final int FINE = 256;
    private static final long ZEROS = 0x8000_8000_8000_8000L;

    /**
     * The largest weight in each table: those of the patterns, and then by the empty squares and by each side's moves.
     * They add up to 127, so that a unit fits in a byte.
     */
    private static final int[] LIMITS = {18, 18, 18, 9, 14, 9, 7, 9, 11, 7, 7};

    /** Every position moves its factors, so they learn far more slowly than a pattern does. */
    private static final float FACTOR_RATE = 0.00002f;

    private static final float LARGEST_FACTOR = 127f / Network.WHOLE_FACTOR;

    /** An error of more than this teaches no more. */
    private static final float LARGEST_ERROR = 20 * Evaluator.DISC;

    private final SplittableRandom random;
    private final long[] rows = new long[WORDS_A_ROW * Network.FACTORS];
    private final float[] factors = new float[UNITS * (Network.ROWS - Network.FACTORS)];

    // Of the position in hand.
    private final long[] indexes = new long[Octants.WORDS];
    private final int[] picked = new int[Octants.COUNT * PATTERNS];
    private final int[] counts = new int[3];
    private final long[] counting = new long[Octants.COUNT * WORDS_A_ROW];
    private final float[] totals = new float[UNITS];

    /** The units have to differ from the start, or they would all learn the same. */
    Learner(SplittableRandom random) {
        this.random = random;
        Arrays.setAll(rows, at -> packed(lane -> random.nextInt(-FINE / 2, FINE / 2)));
        for (int at = 0; at < factors.length; at++) {
            factors[at] = at % 2 == 0 ? 0.5f : -0.5f;
        }
    }

    /** Takes one step towards this value, and returns the error before it. Both are in eighths of a disc. */
    float learn(long own, long other, int value, float rate) {
        int empties = Long.bitCount(~(own | other));
        pick(own, other, empties);
        float error = value;
        for (int word = 0; word < WORDS_A_ROW; word++) {
            addUp(word);
        }
        for (int unit = 0; unit < UNITS; unit++) {
            error -= totals[unit] * factors[UNITS * empties + unit];
        }
        float step = rate * Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error));
        for (int word = 0; word < WORDS_A_ROW; word++) {
            descend(word, changesOf(UNITS * empties + 4 * word, step));
        }
        for (int unit = 0; unit < UNITS; unit++) {
            factors[UNITS * empties + unit] += FACTOR_RATE * step * totals[unit];
        }
        return error;
    }

    void keepWithinLimits() {
        for (int table = 0; table < LIMITS.length; table++) {
            int limit = FINE * LIMITS[table];
            for (int at = WORDS_A_ROW * startOf(table); at < WORDS_A_ROW * startOf(table + 1); at++) {
                long word = rows[at];
                rows[at] = packed(lane -> Math.max(-limit, Math.min(limit, weightIn(word, lane))));
            }
        }
        for (int at = 0; at < factors.length; at++) {
            factors[at] = Math.max(-LARGEST_FACTOR, Math.min(LARGEST_FACTOR, factors[at]));
        }
    }

    /** As the product reads them. */
    byte[] rounded() {
        keepWithinLimits();
        byte[] bytes = new byte[UNITS * Network.ROWS];
        for (int at = 0; at < 4 * rows.length; at++) {
            bytes[at] = (byte) Math.round((float) weightIn(rows[at / 4], at % 4) / FINE);
        }
        for (int at = 0; at < factors.length; at++) {
            bytes[4 * rows.length + at] = (byte) Math.round(factors[at] * Network.WHOLE_FACTOR);
        }
        return bytes;
    }

    /** The first row of a table, in the order of {@link #LIMITS}. */
    static int startOf(int table) {
        return table < PATTERNS
                ? Octants.LAYOUT.patterns().get(table).tableStart()
                : Network.BY_EMPTIES + 64 * (table - PATTERNS);
    }

    private void pick(long own, long other, int empties) {
        Octants.read(own, other, indexes);
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            int start = startOf(pattern);
            for (int at = pattern; at < picked.length; at += PATTERNS) {
                picked[at] = WORDS_A_ROW * (start + Octants.index(indexes[at / 4], at % 4));
            }
        }
        counts[0] = WORDS_A_ROW * (Network.BY_EMPTIES + empties);
        counts[1] = WORDS_A_ROW * (Network.BY_OWN_MOVES + Long.bitCount(Bitboard.moves(own, other)));
        counts[2] = WORDS_A_ROW * (Network.BY_OTHER_MOVES + Long.bitCount(Bitboard.moves(other, own)));
    }

    /** Finds the totals of four units, and in which octants each of them counts. */
    private void addUp(int word) {
        long base = ZEROS + rows[counts[0] + word] + rows[counts[1] + word] + rows[counts[2] + word];
        long even = 0;
        long odd = 0;
        for (int octant = 0; octant < Octants.COUNT; octant++) {
            long units = base;
            for (int pattern = 0; pattern < PATTERNS; pattern++) {
                units += rows[picked[PATTERNS * octant + pattern] + word];
            }
            long mask = ((units & ZEROS) >>> 15) * 0xFFFF;
            counting[WORDS_A_ROW * octant + word] = mask;
            even += units & mask & 0x0000_7FFF_0000_7FFFL;
            odd += (units & mask) >>> 16 & 0x0000_7FFF_0000_7FFFL;
        }
        for (int lane = 0; lane < 4; lane++) {
            totals[4 * word + lane] = (float) (int) ((lane % 2 == 0 ? even : odd) >>> (32 * (lane / 2))) / FINE;
        }
    }

    /** Rounded up or down by chance, so that a step smaller than the last bit still counts on average. */
    private long changesOf(int firstFactor, float step) {
        long chances = random.nextLong();
        long changes = 0;
        for (int lane = 0; lane < 4; lane++) {
            long exact = (long) (step * factors[firstFactor + lane] * (FINE << 16));
            long rounded = (exact + (char) (chances >>> (16 * lane))) >> 16;
            changes += rounded << (16 * lane);
        }
        return changes;
    }

    private void descend(int word, long changes) {
        // Every octant of every position picks a row of each count, so only one in 32 teaches those.
        long teachers = random.nextLong();
        for (int octant = 0; octant < Octants.COUNT; octant++) {
            long mask = counting[WORDS_A_ROW * octant + word];
            long change = ((changes + ZEROS) & mask) - (ZEROS & mask);
            for (int pattern = 0; pattern < PATTERNS; pattern++) {
                rows[picked[PATTERNS * octant + pattern] + word] += change;
            }
            if ((teachers >>> (5 * octant) & 31) == 0) {
                for (int row : counts) {
                    rows[row + word] += change;
                }
            }
        }
    }

    private static int weightIn(long word, int lane) {
        return (char) ((word + ZEROS) >>> (16 * lane)) - 0x8000;
    }

    private static long packed(IntUnaryOperator weightOfLane) {
        long word = 0;
        for (int lane = 0; lane < 4; lane++) {
            word += (long) weightOfLane.applyAsInt(lane) << (16 * lane);
        }
        return word;
    }
}
