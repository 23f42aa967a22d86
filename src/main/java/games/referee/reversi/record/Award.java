package games.referee.reversi.record;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import org.jspecify.annotations.Nullable;

/**
 * A game that went to a player for a reason, so that its board does not decide.
 *
 * @param score the official one, if the record has it. It need not favour the winner.
 */
public record Award(Color winner, Reason reason, @Nullable Score score) {
    public enum Reason {
        ON_TIME("on time", "lost on time"),
        FORFEIT("forfeit", "forfeited"),
        RESIGNED("resigned", "resigned");

        private final String word;
        private final String ofTheLoser;

        Reason(String word, String ofTheLoser) {
            this.word = word;
            this.ofTheLoser = ofTheLoser;
        }

        public String word() {
            return word;
        }
    }

    /** Whether it has a score that would not give the game to its winner. */
    public boolean overrulesItsScore() {
        return score != null && score.leader().orElse(null) != winner;
    }

    /** Its score, or else {@code 1-0} or {@code 0-1}: what gives the right winner even without the reason. */
    public String figures() {
        return score != null && !overrulesItsScore()
                ? score.toString()
                : Result.Victory.of(winner).text();
    }

    /** As in {@code 33-31 (on time)}, or {@code 40-24 (Black lost on time)} where the score favours the loser. */
    public String text() {
        return (score == null ? figures() : score) + " (" + why() + ")";
    }

    /** What that has in brackets. */
    public String why() {
        return overrulesItsScore() ? (winner == Color.BLACK ? "White " : "Black ") + reason.ofTheLoser : reason.word;
    }
}
