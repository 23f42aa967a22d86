package games.referee.reversi;

import java.util.List;

/** The eight ways across the board. North is towards row 1. */
public enum Direction {
    EAST(1, 0),
    SOUTH_WEST(-1, 1),
    SOUTH(0, 1),
    SOUTH_EAST(1, 1),
    WEST(-1, 0),
    NORTH_EAST(1, -1),
    NORTH(0, -1),
    NORTH_WEST(-1, -1);

    public static final List<Direction> ALL = List.of(values());

    private final int step;
    private final long landing;

    Direction(int columns, int rows) {
        step = 8 * rows + columns;
        long wrappedColumn = columns > 0 ? Bitboard.COLUMN_A : columns < 0 ? Bitboard.COLUMN_H : 0;
        long wrappedRow = rows > 0 ? Bitboard.ROW_1 : rows < 0 ? Bitboard.ROW_8 : 0;
        landing = ~(wrappedColumn | wrappedRow);
    }

    /** Moves every square of a set one step; those that leave the board are lost. */
    public long shift(long squares) {
        return Long.rotateLeft(squares, step) & landing;
    }

    /** The squares whose neighbour in this direction is in the set. */
    public long behind(long squares) {
        return Long.rotateRight(squares & landing, step);
    }
}
