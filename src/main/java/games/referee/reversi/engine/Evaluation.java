package games.referee.reversi.engine;

import games.referee.reversi.Square;
import java.util.List;
import java.util.Optional;

/**
 * Who wins from a position, and how.
 *
 * @param margin black's final score less white's, with the empty squares given to the winner
 * @param exact whether that is the result of perfect play, on which {@code line} then ends
 * @param winnerProved whether at least its sign is certain
 * @param line the move to play and those expected after it; none when the game is over
 * @param alternatives best first, if they were asked for
 * @param nodes how many positions were visited
 * @param stopped whether the deadline ended the search, with work still to do
 */
public record Evaluation(
        int margin,
        boolean exact,
        boolean winnerProved,
        List<Square> line,
        int depth,
        List<Alternative> alternatives,
        long nodes,
        boolean stopped) {

    public record Alternative(Square move, int margin, boolean exact) {}

    public Optional<Square> move() {
        return line.stream().findFirst();
    }
}
