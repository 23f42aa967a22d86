package games.referee.reversi.season;

import games.referee.reversi.Color;
import games.referee.reversi.Score;
import org.jspecify.annotations.Nullable;

/**
 * What a game adds to the standings.
 *
 * @param winner null in a draw
 * @param score need not favour the winner
 */
public record Outcome(@Nullable Color winner, Score score) {

    static Outcome of(Score score) {
        return new Outcome(score.leader().orElse(null), score);
    }

    public double pointsOf(Color color) {
        return winner == null ? 0.5 : winner == color ? 1 : 0;
    }

    int discsOf(Color color) {
        return color == Color.BLACK ? score.black() : score.white();
    }
}
