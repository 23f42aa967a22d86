package games.referee.api.rpsls;

import games.referee.api.core.field.Doc;
import games.referee.rpsls.GestureSet;
import games.referee.rpsls.Language;
import games.referee.rpsls.Outcome;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RoundAnswer(
        @Doc("Never translated") Outcome winner,
        @Doc("The puzzle's own output") String verdict,

        @Doc("The rule that decided the round; null in a draw") @Nullable
        String rule,

        @Doc("The gesture, in the language of the answer") String player1,
        @Doc("The gesture, in the language of the answer") String player2) {

    static RoundAnswer of(GestureSet set, Gestures.Pair round, Language language) {
        Outcome outcome = set.outcome(round.player1(), round.player2());
        return new RoundAnswer(
                outcome,
                outcome.verdictIn(language),
                set.between(round.player1(), round.player2())
                        .map(win -> win.sentenceIn(language))
                        .orElse(null),
                round.player1().nameIn(language),
                round.player2().nameIn(language));
    }
}
