package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.text.Text;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a request calls the two players, if it does. */
record Names(@Nullable String black, @Nullable String white) {

    static final String BLACK_DOC = "Who plays black, by default black. Alone, oda or yukiko implies the other";
    static final String WHITE_DOC = "Who plays white, by default white. Alone, oda or yukiko implies the other";

    /** The players of the original puzzle. */
    static final List<String> RIVALS = List.of("oda", "yukiko");

    static Names of(@Nullable String black, @Nullable String white) {
        checkNotBlank(black, "blackName");
        checkNotBlank(white, "whiteName");
        if (black != null && white == null && isRival(black)) {
            return new Names(black.toLowerCase(Locale.ROOT), rivalOf(black));
        }
        if (white != null && black == null && isRival(white)) {
            return new Names(rivalOf(white), white.toLowerCase(Locale.ROOT));
        }
        return new Names(black, white);
    }

    String nameOf(Color color) {
        return requireNonNullElse(givenFor(color), color.toString());
    }

    @Nullable
    String givenFor(Color color) {
        return color == Color.BLACK ? black : white;
    }

    static boolean isRival(String name) {
        return RIVALS.contains(name.toLowerCase(Locale.ROOT));
    }

    private static String rivalOf(String name) {
        return RIVALS.get(1 - RIVALS.indexOf(name.toLowerCase(Locale.ROOT)));
    }

    private static void checkNotBlank(@Nullable String player, String field) {
        if (player != null && Text.strip(player).isEmpty()) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    field, name -> name.of(field) + " is blank; give a name or leave it out.");
        }
    }
}
