package games.referee.reversi.engine;

import static games.referee.reversi.Bitboard.COLUMN_A;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;

/**
 * What {@link Bitboard#flips} finds, but from tables, which is quicker in a search. A multiplication gathers each of
 * the four lines through a square in a byte, and the tables give the flips of that line as squares of the board.
 */
final class Flips {
    private static final long GATHERS_A_COLUMN = 0x0102_0408_1020_4080L;

    /** By a place in a line and the other side's discs in it, the places just past their runs from there. */
    private static final byte[] PAST_RUNS = new byte[8 * 256];

    /** By a place and at most one more on each side of it, the places between: as whole columns. */
    private static final long[] COLUMNS_BETWEEN = new long[8 * 256];

    /** The same, as squares of column a. */
    private static final long[] ROWS_BETWEEN = new long[8 * 256];

    /** By a place and the mover's discs, twice as many as a move flips if the other side has the rest of the line. */
    private static final byte[] SWING = new byte[8 * 256];

    private static final long[] AROUND = new long[64];
    private static final long[] FALLING = new long[64];
    private static final long[] RISING = new long[64];

    static {
        for (int index = 0; index < 8 * 256; index++) {
            int place = index >> 8;
            long rest = 0xFF & ~(1 << place);
            long discs = index & rest;
            long outflanked = Bitboard.flips(~discs & rest, discs, place);
            PAST_RUNS[index] = (byte) ((outflanked << 1 | outflanked >>> 1) & ~outflanked & rest);
            long between = Bitboard.flips(discs, ~discs & rest, place);
            COLUMNS_BETWEEN[index] = between * COLUMN_A;
            ROWS_BETWEEN[index] = Symmetry.DIAGONAL.of(between);
            SWING[index] = (byte) (2 * Long.bitCount(between));
        }
        for (Square square : Square.allIn(-1L)) {
            AROUND[square.index()] = Bitboard.around(square.bit());
            for (Square other : Square.allIn(~square.bit())) {
                int across = other.column() - square.column();
                FALLING[square.index()] |= other.row() - square.row() == across ? other.bit() : 0;
                RISING[square.index()] |= square.row() - other.row() == across ? other.bit() : 0;
            }
        }
    }

    private Flips() {}

    static long of(long own, long other, int square) {
        int column = square & 7;
        int rowStart = square & 56;
        long falling = FALLING[square & 63];
        long rising = RISING[square & 63];
        int inRow = anchors(column << 8, rowOf(own, rowStart), rowOf(other, rowStart));
        int inColumn = anchors(rowStart << 5, columnOf(own, column), columnOf(other, column));
        int inFalling = anchors(column << 8, byColumn(own & falling), byColumn(other & falling));
        int inRising = anchors(column << 8, byColumn(own & rising), byColumn(other & rising));
        return (COLUMNS_BETWEEN[inRow] & 0xFFL << rowStart)
                | ROWS_BETWEEN[inColumn] << column
                | (COLUMNS_BETWEEN[inFalling] & falling)
                | (COLUMNS_BETWEEN[inRising] & rising);
    }

    /** The same, for a square that may well have no disc of the other side beside it. */
    static long ifAny(long own, long other, int square) {
        return (other & AROUND[square & 63]) == 0 ? 0 : of(own, other, square);
    }

    /** By how much the flips of a move on the last empty square change the margin. */
    static int swingOfLast(long own, int square) {
        int byColumn = (square & 7) << 8;
        return SWING[byColumn | rowOf(own, square & 56)]
                + SWING[(square & 56) << 5 | columnOf(own, square & 7)]
                + SWING[byColumn | byColumn(own & FALLING[square & 63])]
                + SWING[byColumn | byColumn(own & RISING[square & 63])];
    }

    /** The place, and the mover's discs that close a run from it. */
    private static int anchors(int place, int own, int other) {
        return place | (PAST_RUNS[place | other] & own);
    }

    private static int rowOf(long discs, int rowStart) {
        return (int) (discs >>> rowStart) & 0xFF;
    }

    private static int columnOf(long discs, int column) {
        return (int) (((discs >>> column & COLUMN_A) * GATHERS_A_COLUMN) >>> 56);
    }

    private static int byColumn(long diagonal) {
        return (int) ((diagonal * COLUMN_A) >>> 56);
    }
}
