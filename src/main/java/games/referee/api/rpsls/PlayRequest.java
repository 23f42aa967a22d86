package games.referee.api.rpsls;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.rpsls.Language;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.security.SecureRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

// The native image has only the algorithms that are named, and SecureRandom looks this one up.
@RegisterForReflection(targets = PlayRequest.class, classNames = "sun.security.provider.SHA")
public record PlayRequest(
        @Doc(Gestures.DOC) @Input String player1,
        @Doc(Gestures.SET_DOC) @Nullable List<String> gestures,
        @Doc(Gestures.LANG_DOC) @Nullable Language lang) {

    public RoundAnswer answer() {
        Gestures reader = new Gestures(gestures);
        // A static generator would be seeded when the image is built, and so be the same in every instance.
        Gestures.Pair round =
                new Gestures.Pair(reader.read(player1, "player1"), reader.set().random(new SecureRandom()));
        return RoundAnswer.of(reader.set(), round, reader.language(lang));
    }
}
