package games.referee.reversi;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a record claims about one game, before the rules have checked it.
 *
 * @param start null unless the record has its own
 * @param results none, or one for each place where the record states it
 * @deprecated use {@code games.referee.reversi.record.WrittenGame}, which also holds what could not be read
 */
@Deprecated
public record GameRecord(@Nullable Position start, List<Move> moves, List<Result> results) {
    public GameRecord {
        moves = List.copyOf(moves);
        results = List.copyOf(results);
    }

    public Game replay() {
        return Game.replay(requireNonNullElse(start, Position.START), moves);
    }

    /** A stated result that these final discs bear out neither as they stand nor with the empty squares scored. */
    public Optional<Result> wrongResult(Score discs) {
        return results.stream().filter(result -> !result.isBorneOutBy(discs)).findFirst();
    }
}
