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
