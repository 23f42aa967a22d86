package games.referee.reversi.repair;

import games.referee.reversi.Board;
import games.referee.reversi.Position;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a damaged game.
 *
 * @param written its moves without passes, with an empty place for each that cannot be read
 * @param results what a finished game has to bear out
 * @param finished whether it has to go on until neither side can move
 */
public record Evidence(
        Position start,
        List<Optional<Square>> written,
        List<Result> results,
        @Nullable Board finalBoard,
        boolean finished) {

    boolean allowsEnd(Board end) {
        if (finalBoard != null && !finalBoard.equals(end)) {
            return false;
        }
        return end.isFinished() ? results.stream().allMatch(result -> result.isBorneOutBy(end.discCount())) : !finished;
    }
}
