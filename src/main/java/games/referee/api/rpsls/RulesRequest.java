package games.referee.api.rpsls;

import games.referee.api.core.field.Doc;
import games.referee.rpsls.Language;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RulesRequest(
        @Doc(Gestures.SET_DOC) @Nullable List<String> gestures,
        @Doc(Gestures.LANG_DOC) @Nullable Language lang) {

    public RulesAnswer answer() {
        Gestures reader = new Gestures(gestures);
        Language language = reader.language(lang);
        return new RulesAnswer(
                reader.namesIn(language),
                reader.set().rules().stream()
                        .map(win -> new RulesAnswer.Beats(
                                win.winner().nameIn(language), win.loser().nameIn(language), win.sentenceIn(language)))
                        .toList());
    }
}
