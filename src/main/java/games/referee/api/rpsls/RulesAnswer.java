package games.referee.api.rpsls;

import games.referee.api.field.Doc;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

@RegisterForReflection(targets = {RulesAnswer.class, RulesAnswer.Beats.class})
public record RulesAnswer(
        @Doc("The five gestures") List<String> gestures,
        @Doc("The ten rules") List<Beats> rules) {
    public record Beats(
            String winner,
            String loser,
            @Doc("The rule as a sentence") String rule) {}
}
