package games.referee.api.rpsls;

import games.referee.api.field.Doc;
import games.referee.api.field.Option;
import games.referee.api.problem.ProblemCode;
import games.referee.rpsls.GestureWord;
import games.referee.rpsls.Language;
import games.referee.rpsls.Round;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RoundRequest(
        @Doc(Gestures.DOC) @Nullable String player1,
        @Doc(Gestures.DOC) @Nullable String player2,

        @Doc("Both gestures as the problem writes them, in place of player1 and player2") @Nullable
        String input,

        @Doc(Gestures.LANG_DOC) @Option @Nullable Language lang) {

    public RoundAnswer answer() {
        List<GestureWord> words = words();
        Round round = new Round(words.get(0).gesture(), words.get(1).gesture());
        return RoundAnswer.of(round, lang != null ? lang : Language.spokenIn(words));
    }

    private List<GestureWord> words() {
        if (input == null) {
            return List.of(Gestures.read(player1, "player1"), Gestures.read(player2, "player2"));
        }
        if (player1 != null || player2 != null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "input", "Give either input, or player1 and player2, but not both.");
        }
        return Gestures.readPair(input, "input");
    }
}
