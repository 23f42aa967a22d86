package games.referee.reversi.record;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Square;
import org.jspecify.annotations.Nullable;

/** What stands in the place of one move. A colour is null where the record does not say who moved. */
public sealed interface WrittenMove {

    /** From 1, or 0 in a file without lines. */
    int line();

    /** The move for the rules to judge; null if it cannot be read. */
    @Nullable
    Move move();

    record Placed(Square square, @Nullable Color color, int line) implements WrittenMove {
        @Override
        public Move move() {
            return color == null ? Move.at(square) : Move.at(square).by(color);
        }
    }

    record Pass(@Nullable Color color, int line) implements WrittenMove {
        @Override
        public Move move() {
            return new Move(null, color);
        }
    }

    record Unreadable(int line) implements WrittenMove {
        @Override
        public @Nullable Move move() {
            return null;
        }
    }
}
