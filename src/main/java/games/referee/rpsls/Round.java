package games.referee.rpsls;

import java.util.Optional;

/**
 * Two of the five standard gestures.
 *
 * @deprecated use {@link GestureSet#outcome} and {@link GestureSet#between}, which judge any set of gestures, or
 *     {@link Gesture#against} and {@link Rule#between} for the standard five
 */
@Deprecated
public record Round(Gesture player1, Gesture player2) {

    public Outcome outcome() {
        return player1.against(player2);
    }

    /** The rule that explains the outcome; a draw has none. */
    public Optional<Rule> rule() {
        return Rule.between(player1, player2);
    }
}
