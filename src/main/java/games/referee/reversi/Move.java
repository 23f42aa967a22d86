package games.referee.reversi;

import org.jspecify.annotations.Nullable;

/**
 * A move as a record has it, legal or not.
 *
 * @param square null for a pass
 * @param color null where the record does not say who moved
 */
public record Move(@Nullable Square square, @Nullable Color color) {
    public static final Move PASS = new Move(null, null);

    public static Move at(Square square) {
        return new Move(square, null);
    }

    public Move by(Color mover) {
        return new Move(square, mover);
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
