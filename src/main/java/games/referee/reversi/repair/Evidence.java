package games.referee.reversi.repair;

import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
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

    private static final int MOST_MISCOUNTED = 3;

    /** The game that the moves make as they stand, if all can be read and are legal. */
    public Optional<Game> asWritten() {
        List<Move> moves =
                written.stream().flatMap(Optional::stream).map(Move::at).toList();
        return Optional.of(Game.attempt(start, moves))
                .filter(replay -> replay.isLegal() && moves.size() == written.size())
                .map(Replay::game);
    }

    /** Whether a game may end on this board, whatever the result says. */
    boolean allowsEnd(Board end) {
        return (finalBoard == null || finalBoard.equals(end)) && (end.isFinished() || !finished);
    }

    /** A game that stops early has nothing to bear out. */
    Fit fitOf(Board end) {
        Score discs = end.discCount();
        if (!end.isFinished() || results.stream().allMatch(result -> result.isBorneOutBy(discs))) {
            return Fit.EXACT;
        }
        // Each on its own, since a right winner often stands beside a score that has the winner first.
        if (results.stream().allMatch(result -> result.isBorneOutBy(discs) || result.isBorneOutBy(discs.reversed()))) {
            return Fit.REVERSED;
        }
        return isNear(discs) || isNear(discs.withEmptySquares()) ? Fit.MISCOUNTED : Fit.WRONG;
    }

    private boolean isNear(Score score) {
        for (int black = -MOST_MISCOUNTED; black <= MOST_MISCOUNTED; black++) {
            for (int white = -MOST_MISCOUNTED; white <= MOST_MISCOUNTED; white++) {
                Score counted = new Score(score.black() + black, score.white() + white);
                if (results.stream().allMatch(result -> result.describes(counted))) {
                    return true;
                }
            }
        }
        return false;
    }
}
