package games.referee.reversi;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A move as a record has it, legal or not.
 *
 * @param square null for a pass
 * @param color null where the record does not say who moved
 */
public record Move(@Nullable Square square, @Nullable Color color) {
    public static final Move PASS = new Move(null, null);

    // A code is the index of a square, or PASS_CODE, plus so much for a colour that is written with it.
    private static final int PASS_CODE = 64;
    private static final int BY_BLACK = 65;
    private static final int BY_WHITE = 130;

    private static final Move[] BY_CODE = IntStream.range(0, 3 * BY_BLACK)
            .mapToObj(code -> new Move(
                    code % BY_BLACK == PASS_CODE ? null : Square.of(code % BY_BLACK),
                    code < BY_BLACK ? null : code < BY_WHITE ? Color.BLACK : Color.WHITE))
            .toArray(Move[]::new);

    public static Move at(Square square) {
        return BY_CODE[square.index()];
    }

    public static Move of(byte code) {
        return BY_CODE[code & 0xFF];
    }

    /** The move in a byte, since an audit has millions. That of a square without a colour is its index. */
    public byte code() {
        int by = color == null ? 0 : color == Color.BLACK ? BY_BLACK : BY_WHITE;
        return (byte) (by + (square == null ? PASS_CODE : square.index()));
    }

    public Move by(Color mover) {
        return of(new Move(square, mover).code());
    }

    public boolean isPass() {
        return square == null;
    }

    boolean mayBeBy(Color mover) {
        return color == null || color == mover;
    }

    @Override
    public String toString() {
        return square == null ? "pass" : square.toString();
    }
}
