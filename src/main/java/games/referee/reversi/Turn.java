package games.referee.reversi;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whose turn it is, and how that is known.
 *
 * @param basis null once the game is over
 */
public record Turn(Position position, @Nullable Basis basis) {

    public static Turn after(Game game) {
        return new Turn(game.end(), game.end().board().isFinished() ? null : Basis.RECORD);
    }

    /** After a game whose first mover was taken from the disc count. Playing on does not make that certain. */
    public static Turn afterGuess(Game game) {
        Turn atStart = on(game.start().board(), null);
        if (game.end().equals(game.start())) {
            return atStart;
        }
        return atStart.basis == Basis.DISC_COUNT && !game.end().board().isFinished()
                ? new Turn(game.end(), Basis.DISC_COUNT)
                : after(game);
    }

    /** On a board whose last move was on this occupied square. */
    public static Turn afterMoveOn(Board board, Square square) {
        return new Turn(
                new Position(board, board.colorOn(square).opponent()), board.isFinished() ? null : Basis.LAST_MOVE);
    }

    /** Judges a bare board, taking the caller's word on who is due if there is one. */
    public static Turn on(Board board, @Nullable Color given) {
        Position position = new Position(board, given == null ? board.dueByDiscCount() : given);
        Optional<Basis> basis = position.toMove().map(mover -> {
            if (mover == given) {
                return Basis.GIVEN;
            }
            return board.canMove(mover.opponent()) ? Basis.DISC_COUNT : Basis.ONLY_MOVER;
        });
        return new Turn(position, basis.orElse(null));
    }
}
