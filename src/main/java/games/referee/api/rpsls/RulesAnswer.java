package games.referee.api.rpsls;

import games.referee.api.core.field.Doc;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

@RegisterForReflection(targets = {RulesAnswer.class, RulesAnswer.Beats.class})
public record RulesAnswer(
        @Doc("The gestures of the game") List<String> gestures,
        @Doc("One rule for each pair of gestures") List<Beats> rules) {
    public record Beats(
            String winner,
            String loser,
            @Doc("The rule as a sentence") String rule) {}
}
