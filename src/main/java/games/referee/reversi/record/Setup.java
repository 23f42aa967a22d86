package games.referee.reversi.record;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import org.jspecify.annotations.Nullable;

/** A written board, with the side to move if that is stated. */
public record Setup(Board board, @Nullable Color toMove) {

    /** With the side that is stated, or else the one that the disc count suggests. */
    public Position position() {
        return new Position(board, requireNonNullElse(toMove, board.dueByDiscCount()));
    }
}
