package games.referee.api.rpsls;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.field.Doc;
import games.referee.api.field.Option;
import games.referee.rpsls.Language;
import games.referee.rpsls.Rule;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RulesRequest(
        @Doc("The language of the answer, by default en") @Option @Nullable
        Language lang) {
    public RulesAnswer answer() {
        Language language = requireNonNullElse(lang, Language.EN);
        return new RulesAnswer(
                Gestures.namesIn(language),
                Rule.ALL.stream()
                        .map(rule -> new RulesAnswer.Beats(
                                rule.winner().nameIn(language),
                                rule.loser().nameIn(language),
                                rule.sentenceIn(language)))
                        .toList());
    }
}
