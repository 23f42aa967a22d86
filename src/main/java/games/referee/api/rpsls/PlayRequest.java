package games.referee.api.rpsls;

import games.referee.api.field.Doc;
import games.referee.rpsls.Gesture;
import games.referee.rpsls.GestureWord;
import games.referee.rpsls.Language;
import games.referee.rpsls.Round;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.security.SecureRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record PlayRequest(
        @Doc(Gestures.DOC) String player1,
        @Doc(Gestures.LANG_DOC) @Nullable Language lang) {
    public RoundAnswer answer() {
        GestureWord word = Gestures.read(player1, "player1");
        // A static generator would be seeded when the image is built, and so be the same in every instance.
        Round round = new Round(word.gesture(), Gesture.random(new SecureRandom()));
        return RoundAnswer.of(round, lang != null ? lang : Language.spokenIn(List.of(word)));
    }
}
