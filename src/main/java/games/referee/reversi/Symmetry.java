package games.referee.reversi;

import java.util.List;

/** The eight ways to turn and mirror a board. The rules are the same under each. */
public enum Symmetry {
    IDENTITY(false, false, false),
    HALF_TURN(true, true, false),
    DIAGONAL(false, false, true),
    ANTIDIAGONAL(true, true, true),
    LEFT_RIGHT(true, false, false),
    TOP_BOTTOM(false, true, false),
    CLOCKWISE(false, true, true),
    ANTICLOCKWISE(true, false, true);

    public static final List<Symmetry> ALL = List.of(values());

    private final boolean reversesColumns;
    private final boolean reversesRows;
    private final boolean thenTransposes;

    Symmetry(boolean reversesColumns, boolean reversesRows, boolean thenTransposes) {
        this.reversesColumns = reversesColumns;
        this.reversesRows = reversesRows;
        this.thenTransposes = thenTransposes;
    }

    /** Whether it leaves the standard start as it is, and so takes games to games. The others swap its colours. */
    public boolean keepsStart() {
        return reversesColumns == reversesRows;
    }

    public Square of(Square square) {
        return Square.firstIn(of(square.bit()));
    }

    public List<Square> of(List<Square> squares) {
        return squares.stream().map(this::of).toList();
    }

    /** The image of a {@link Bitboard} set. */
    public long of(long squares) {
        long image = reversesColumns ? Long.reverseBytes(Long.reverse(squares)) : squares;
        image = reversesRows ? Long.reverseBytes(image) : image;
        return thenTransposes ? transposed(image) : image;
    }

    /** Swaps the blocks across the diagonal: those of 4 × 4, then of 2 × 2, then single squares. */
    private static long transposed(long squares) {
        long image = swap(squares, 0x0000_0000_F0F0_F0F0L, 28);
        image = swap(image, 0x0000_CCCC_0000_CCCCL, 14);
        return swap(image, 0x00AA_00AA_00AA_00AAL, 7);
    }

    private static long swap(long squares, long lower, int distance) {
        long differing = (squares ^ (squares >>> distance)) & lower;
        return squares ^ differing ^ (differing << distance);
    }
}
