package games.referee.api.rpsls;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.rpsls.Language;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(
        these = {"player1", "player2"},
        orThese = "input",
        ifMissing = "{field} is missing; it must be rock, paper, scissors, lizard, Spock,"
                + " or in Dutch steen, blad, schaar, hagedis, Spock, or one of {gestures} if that is given.")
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
        if (input != null) {
            return reader.readPair(input, "input");
        }
        return new Gestures.Pair(
                reader.read(requireNonNull(player1), "player1"), reader.read(requireNonNull(player2), "player2"));
    }
}
