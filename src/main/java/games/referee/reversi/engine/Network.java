package games.referee.reversi.engine;

import games.referee.reversi.pattern.WeightFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A small neural network over the {@link Octants}. Each pattern of an octant picks a row of 16 weights, and so do the
 * numbers of empty squares and of each side's moves. The rows add up to 16 units, and each unit that is above zero
 * counts towards the value, by a factor that depends on the number of empty squares.
 *
 * <p>Its file is signed bytes with no header, in rows of 16: the tables of the patterns, then 64 rows for each of the three
 * counts, and 64 of factors. A pattern's index has a digit in base 3 for each of its squares, lowest first: 0 for the other
 * side, 1 for empty and 2 for the side that is due.
 *
 * <p>Eight units share a {@code long}, a byte each. The trainer keeps the weights so small that no sum leaves its byte.
 */
final class Network {
    static final int UNITS = 16;
    static final String RESOURCE = "weights.bin";

    // Where the tables start that follow those of the patterns, in rows.
    static final int BY_EMPTIES = Octants.LAYOUT.weightCount();
    static final int BY_OWN_MOVES = BY_EMPTIES + 64;
    static final int BY_OTHER_MOVES = BY_OWN_MOVES + 64;
    static final int FACTORS = BY_OTHER_MOVES + 64;
    static final int ROWS = FACTORS + 64;

    /** A unit of 1 with this factor is worth an eighth of a disc. */
    static final int WHOLE_FACTOR = 64;

    private static final int EDGE = tableOf(0);
    private static final int WHOLE_EDGE = tableOf(1);
    private static final int CORNER = tableOf(2);
    private static final int ROW_2 = tableOf(3);
    private static final int INSIDE = tableOf(4);
    private static final int ROW_3 = tableOf(5);
    private static final int SHORT_DIAGONAL = tableOf(6);
    private static final int LONG_DIAGONAL = tableOf(7);

    /** Each unit is held 128 too high, so that its top bit says whether it counts. */
    private static final long ZEROS = 0x8080_8080_8080_8080L;

    private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;

    /** Two to a row. A negative weight has borrowed from the byte above it, so that rows can simply be added. */
    private final long[] rows = new long[LONG_DIAGONAL + (2 << 13)];

    private final byte[] factors;

    /** From signed bytes, row by row. */
    Network(byte[] weights) {
        ByteBuffer.wrap(weights).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(rows, 0, 2 * FACTORS);
        Arrays.setAll(rows, at -> (rows[at] ^ ZEROS) - ZEROS);
        factors = Arrays.copyOfRange(weights, UNITS * FACTORS, UNITS * ROWS);
    }

    static Network trained() {
        return Trained.NETWORK;
    }

    /** In eighths of a disc, for the words that {@link Octants#read} gave. */
    int valueOf(long[] words, int empties, int ownMoves, int otherMoves) {
        long[] rows = this.rows;
        int byEmpties = 2 * (BY_EMPTIES + empties);
        int byOwnMoves = 2 * (BY_OWN_MOVES + ownMoves);
        int byOtherMoves = 2 * (BY_OTHER_MOVES + otherMoves);
        long lowBase = ZEROS + rows[byEmpties] + rows[byOwnMoves] + rows[byOtherMoves];
        long highBase = ZEROS + rows[byEmpties + 1] + rows[byOwnMoves + 1] + rows[byOtherMoves + 1];
        // The totals need 16 bits a unit.
        long lowEven = 0;
        long lowOdd = 0;
        long highEven = 0;
        long highOdd = 0;
        for (int word = 0; word < Octants.WORDS; word += 2) {
            long near = words[word];
            long far = words[word + 1];
            long low = aboveZero(lowBase + nearSum(rows, near, 0) + farSum(rows, far, 0));
            long high = aboveZero(highBase + nearSum(rows, near, 1) + farSum(rows, far, 1));
            lowEven += low & EVEN_BYTES;
            lowOdd += low >>> 8 & EVEN_BYTES;
            highEven += high & EVEN_BYTES;
            highOdd += high >>> 8 & EVEN_BYTES;
        }
        int at = UNITS * empties;
        return (weigh(lowEven, at) + weigh(lowOdd, at + 1) + weigh(highEven, at + 8) + weigh(highOdd, at + 9))
                / WHOLE_FACTOR;
    }

    private static long nearSum(long[] rows, long word, int half) {
        return rows[EDGE + half + twice(word, 16)]
                + rows[WHOLE_EDGE + half + twice(word >>> 16, 16)]
                + rows[CORNER + half + twice(word >>> 32, 15)]
                + rows[ROW_2 + half + twice(word >>> 48, 13)];
    }

    private static long farSum(long[] rows, long word, int half) {
        return rows[INSIDE + half + twice(word, 15)]
                + rows[ROW_3 + half + twice(word >>> 16, 13)]
                + rows[SHORT_DIAGONAL + half + twice(word >>> 32, 12)]
                + rows[LONG_DIAGONAL + half + twice(word >>> 48, 13)];
    }

    /** Twice an index. Knowing how few bits it has, the compiler need not check it against the array's length. */
    private static int twice(long word, int bits) {
        return 2 * ((int) word & (1 << bits) - 1);
    }

    private static long aboveZero(long units) {
        long counting = units & ZEROS;
        return units & (counting - (counting >>> 7));
    }

    /** Every second unit, from the one whose factor is here. */
    private int weigh(long totals, int at) {
        return (char) totals * factors[at]
                + (char) (totals >>> 16) * factors[at + 2]
                + (char) (totals >>> 32) * factors[at + 4]
                + (char) (totals >>> 48) * factors[at + 6];
    }

    private static int tableOf(int pattern) {
        return 2 * Octants.LAYOUT.patterns().get(pattern).tableStart();
    }

    private static final class Trained {
        static final Network NETWORK = new Network(WeightFile.read(Network.class, RESOURCE, UNITS * ROWS));
    }
}
