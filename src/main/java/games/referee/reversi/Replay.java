package games.referee.reversi;

import org.jspecify.annotations.Nullable;

/**
 * How far the moves of a record could be played.
 *
 * @param game the moves before the first illegal one
 * @param played how many of the record's moves that is, written passes included
 */
public record Replay(Game game, int played, @Nullable IllegalMoveException illegal) {

    public boolean isLegal() {
        return illegal == null;
    }

    /** Whether every move was legal, and neither side has another. */
    public boolean isFinished() {
        return illegal == null && game.end().board().isFinished();
    }

    public Game orElseThrow() {
        if (illegal != null) {
            throw illegal;
        }
        return game;
    }
}
