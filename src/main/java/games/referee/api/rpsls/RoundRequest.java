package games.referee.api.rpsls;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.problem.ProblemCode;
import games.referee.rpsls.Language;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(
        these = {"player1", "player2"},
        orThese = "input")
public record RoundRequest(
        @Doc(Gestures.DOC) @Input @Nullable String player1,
        @Doc(Gestures.DOC) @Input @Nullable String player2,

        @Doc("Both gestures as the puzzle writes them, in place of player1 and player2") @Input @Nullable
        String input,

        @Doc(Gestures.SET_DOC) @Nullable List<String> gestures,
        @Doc(Gestures.LANG_DOC) @Nullable Language lang) {

    public RoundAnswer answer() {
        Gestures reader = new Gestures(gestures);
        Gestures.Pair round = thrown(reader);
        return RoundAnswer.of(reader.set(), round, reader.language(lang));
    }

    private Gestures.Pair thrown(Gestures reader) {
        if (input == null) {
            return new Gestures.Pair(reader.read(player1, "player1"), reader.read(player2, "player2"));
        }
        if (player1 != null || player2 != null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "input", "Give either input, or player1 and player2, but not both.");
        }
        return reader.readPair(input, "input");
    }
}
