package games.referee.api.rpsls;

import games.referee.api.field.Doc;
import games.referee.rpsls.Language;
import games.referee.rpsls.Outcome;
import games.referee.rpsls.Round;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RoundAnswer(
        @Doc("Never translated") Outcome winner,
        @Doc("The problem's own output") String verdict,

        @Doc("The rule that decided the round; null in a draw") @Nullable
        String rule,

        @Doc("The gesture, in the language of the answer") String player1,
        @Doc("The gesture, in the language of the answer") String player2) {

    static RoundAnswer of(Round round, Language language) {
        return new RoundAnswer(
                round.outcome(),
                round.outcome().verdictIn(language),
                round.rule().map(rule -> rule.sentenceIn(language)).orElse(null),
                round.player1().nameIn(language),
                round.player2().nameIn(language));
    }
}
