package games.referee.rpsls;

import java.util.Optional;

public record Round(Gesture player1, Gesture player2) {

    public Outcome outcome() {
        return player1.against(player2);
    }

    /** The rule that explains the outcome; a draw has none. */
    public Optional<Rule> rule() {
        return Rule.between(player1, player2);
    }
}
