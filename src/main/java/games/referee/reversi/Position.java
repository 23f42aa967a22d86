package games.referee.reversi;

import java.util.List;
import java.util.Optional;

/** A board and the side that is due on it, which has to pass if it has no move. */
public record Position(Board board, Color due) {

    public static final Position START = new Position(Board.START, Color.BLACK);

    /** Who places the next disc; nobody once the game is over. */
    public Optional<Color> toMove() {
        if (board.canMove(due)) {
            return Optional.of(due);
        }
        return Optional.of(due.opponent()).filter(board::canMove);
    }

    /** The side that is due but has no move, while the game goes on. */
    public Optional<Color> passingColor() {
        return toMove().filter(mover -> mover != due).map(Color::opponent);
    }

    /**
     * The position after {@link #toMove()} places a disc here.
     *
     * @throws IllegalMoveException if the rules do not allow that. It numbers the move as in a game from
     *     {@link #START}.
     */
    public Position play(Square square) {
        Color mover = toMove().orElse(due);
        long flipped = board.flips(mover, square);
        if (flipped == 0) {
            throw new IllegalMoveException(nextMoveNumber(), Move.at(square), this);
        }
        return new Position(board.with(mover, flipped | square.bit()), mover.opponent());
    }

    /** The moves of {@link #toMove()}. */
    public List<Square> legalMoves() {
        return Square.allIn(toMove().map(board::movesOf).orElse(0L));
    }

    /** A board that was set up may have fewer discs than the start. */
    private int nextMoveNumber() {
        return Math.max(0, Board.START.emptyCount() - board.emptyCount()) + 1;
    }
}
