package games.referee.reversi.retro;

import games.referee.reversi.Square;
import java.util.List;

/** The ways to turn the board that leave the start as it is, and so take games to games. */
enum Symmetry {
    IDENTITY,
    HALF_TURN,
    DIAGONAL,
    ANTIDIAGONAL;

    /** A mirror swaps the colours of the start: it is how the board looks to white. */
    static Square mirrored(Square square) {
        return Square.at(7 - square.column(), square.row());
    }

    Square of(Square square) {
        return switch (this) {
            case IDENTITY -> square;
            case HALF_TURN -> Square.at(7 - square.column(), 7 - square.row());
            case DIAGONAL -> Square.at(/* column= */ square.row(), /* row= */ square.column());
            case ANTIDIAGONAL -> Square.at(7 - square.row(), 7 - square.column());
        };
    }

    List<Square> of(List<Square> squares) {
        return squares.stream().map(this::of).toList();
    }
}
