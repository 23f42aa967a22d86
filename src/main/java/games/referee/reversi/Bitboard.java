package games.referee.reversi;

/** Move generation on sets of squares held in a {@code long}, where bit {@code i} is the square of index {@code i}. */
public final class Bitboard {

    public static final long CENTRE = 0x0000_0018_1800_0000L;

    public static final long CORNERS = 0x8100_0000_0000_0081L;

    public static final long COLUMN_A = 0x0101_0101_0101_0101L;
    static final long COLUMN_H = COLUMN_A << 7;
    static final long ROW_1 = 0xFFL;
    static final long ROW_8 = ROW_1 << 56;

    /** A run that is not vertical stays within these, which keeps shifts from wrapping around the board. */
    private static final long INNER_COLUMNS = ~(COLUMN_A | COLUMN_H);

    private Bitboard() {}

    /** The empty squares where {@code own} would flip something. */
    public static long moves(long own, long other) {
        return outflanking(own, other) & ~(own | other);
    }

    /** The squares, empty or not, from which a run of {@code other} leads to a disc of {@code own}. */
    public static long outflanking(long own, long other) {
        long inner = other & INNER_COLUMNS;
        return pastRunsInRows(own, inner) | pastRuns(own, inner, 7) | pastRuns(own, other, 8) | pastRuns(own, inner, 9);
    }

    /** The squares, empty or not, that have two of these discs in line beside them. */
    public static long besidePairs(long discs) {
        long inner = discs & INNER_COLUMNS;
        return pastPairs(discs, inner, 1)
                | pastPairs(discs, inner, 7)
                | pastPairs(discs, discs, 8)
                | pastPairs(discs, inner, 9);
    }

    /** The discs of {@code other} that a disc of {@code own} on the square of this index would flip. */
    public static long flips(long own, long other, int square) {
        long inner = other & INNER_COLUMNS;
        // Upside down, the rays towards row 1 run upward too. That needs no instruction beyond x86-64-v2.
        long towardsRow1 = flipsTowardsRow8(Long.reverseBytes(own), Long.reverseBytes(other), square ^ 56);
        return flipsUpward(own, inner, 0xFEL << square)
                | flipsWestward(own, inner, 1L << square)
                | flipsTowardsRow8(own, other, square)
                | Long.reverseBytes(towardsRow1);
    }

    /** The index of the lowest square of a set. Counting bits is quicker than scanning them on many processors. */
    public static int first(long squares) {
        return Long.bitCount(~squares & (squares - 1));
    }

    /** These squares and all that touch them. */
    public static long around(long squares) {
        long wide = squares | ((squares << 1) & ~COLUMN_A) | ((squares >>> 1) & ~COLUMN_H);
        return wide | (wide << 8) | (wide >>> 8);
    }

    /** One step past each run of {@code other} that starts beside {@code own}, both ways along a line. */
    private static long pastRuns(long own, long other, int step) {
        long pairs = other & (other << step);
        long up = other & (own << step);
        up |= other & (up << step);
        up |= pairs & (up << (2 * step));
        up |= pairs & (up << (2 * step));
        pairs >>>= step;
        long down = other & (own >>> step);
        down |= other & (down >>> step);
        down |= pairs & (down >>> (2 * step));
        down |= pairs & (down >>> (2 * step));
        return (up << step) | (down >>> step);
    }

    /** Towards column h, the carry of an addition runs along the discs by itself. */
    private static long pastRunsInRows(long own, long inner) {
        long pairs = inner & (inner >>> 1);
        long down = inner & (own >>> 1);
        down |= inner & (down >>> 1);
        down |= pairs & (down >>> 2);
        down |= pairs & (down >>> 2);
        long starts = inner & (own << 1);
        return ((inner + starts) ^ inner ^ starts) | (down >>> 1);
    }

    private static long pastPairs(long far, long near, int step) {
        return (((far << step) & near) << step) | (((far >>> step) & near) >>> step);
    }

    private static long flipsTowardsRow8(long own, long other, int square) {
        long inner = other & INNER_COLUMNS;
        return flipsUpward(own, inner, 0x0002_0408_1020_4080L << square)
                | flipsUpward(own, other, 0x0101_0101_0101_0100L << square)
                | flipsUpward(own, inner, 0x8040_2010_0804_0200L << square);
    }

    // Both flips are free of branches, which a processor could not predict here.
    private static long flipsUpward(long own, long other, long ray) {
        long anchor = Long.lowestOneBit(ray & ~other) & own;
        long allIfAnchored = -anchor >> 63;
        return ray & (anchor - 1) & allIfAnchored;
    }

    private static long flipsWestward(long own, long inner, long placed) {
        long pairs = inner & (inner >>> 1);
        long run = inner & (placed >>> 1);
        run |= inner & (run >>> 1);
        run |= pairs & (run >>> 2);
        run |= pairs & (run >>> 2);
        return run & (-((run >>> 1) & own) >> 63);
    }
}
