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

    private static final Move[] ON_SQUARE = allBy(null);
    private static final Move[] BY_BLACK = allBy(Color.BLACK);
    private static final Move[] BY_WHITE = allBy(Color.WHITE);

    private static Move[] allBy(@Nullable Color color) {
        return IntStream.range(0, 64)
                .mapToObj(index -> new Move(Square.of(index), color))
                .toArray(Move[]::new);
    }

    public static Move at(Square square) {
        return ON_SQUARE[square.index()];
    }

    public Move by(Color mover) {
        return square == null ? new Move(null, mover) : (mover == Color.BLACK ? BY_BLACK : BY_WHITE)[square.index()];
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
