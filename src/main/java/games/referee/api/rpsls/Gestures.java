package games.referee.api.rpsls;

import games.referee.api.problem.ProblemCode;
import games.referee.reversi.notation.Text;
import games.referee.rpsls.Gesture;
import games.referee.rpsls.GestureWord;
import games.referee.rpsls.Language;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the gestures in requests. */
final class Gestures {

    static final String DOC = "A gesture in English or Dutch, in any letter case, or its emoji";
    static final String LANG_DOC =
            "The language of the answer. Without it, Dutch when the request has a Dutch gesture and no English one";

    private Gestures() {}

    static GestureWord read(@Nullable String text, String field) {
        if (text == null) {
            throw ProblemCode.MISSING_FIELD.refusal(field, field + " is missing; it must be " + accepted() + ".");
        }
        return GestureWord.read(Text.strip(text))
                .orElseThrow(() -> ProblemCode.UNKNOWN_GESTURE.refusal(
                        field, "Found " + Text.quote(text) + " where a gesture should be: " + accepted() + "."));
    }

    /** The problem's own input: two gestures and nothing else. */
    static List<GestureWord> readPair(String input, String field) {
        List<String> words = Text.words(input, 3);
        if (words.size() == 2) {
            return List.of(read(words.get(0), field), read(words.get(1), field));
        }
        String found = switch (words.size()) {
            case 0 -> "no word";
            case 1 -> "only one word, " + Text.quote(words.get(0));
            default -> Text.quote(words.get(2)) + " after two words";
        };
        boolean runTogether =
                words.size() == 1 && GestureWord.read(words.get(0)).isEmpty();
        throw ProblemCode.UNREADABLE.refusal(
                field,
                "Found " + found + "; one round is two gestures, such as 'Spock paper'."
                        + (runTogether ? " " + Text.LOST_LINE_ENDS : "")
                        + (words.size() > 2 ? " Several rounds go in a batch: [\"Spock paper\", \"rock rock\"]." : ""));
    }

    static List<String> namesIn(Language language) {
        return Stream.of(Gesture.values())
                .map(gesture -> gesture.nameIn(language))
                .toList();
    }

    private static String accepted() {
        return String.join(", ", namesIn(Language.EN)) + ", or in Dutch " + String.join(", ", namesIn(Language.NL));
    }
}
