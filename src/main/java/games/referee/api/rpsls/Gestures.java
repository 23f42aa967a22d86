package games.referee.api.rpsls;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.rpsls.GestureSet;
import games.referee.rpsls.GestureWord;
import games.referee.rpsls.Language;
import games.referee.rpsls.Sign;
import games.referee.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the gestures of one request, and notes which language they are in. */
final class Gestures {
    static final String DOC = "A gesture in English or Dutch, in any letter case, or its emoji; or one of gestures";
    static final String SET_DOC =
            "The gestures of the game: an odd number of names, 3 to 101. Known ones follow the ten"
                    + " rules; any other list is a circle in which each beats the half that follow it";
    static final String LANG_DOC =
            "The language of the answer. Without it, Dutch when the request has a Dutch gesture and no English one";

    /** One round, as it was thrown. */
    record Pair(Sign player1, Sign player2) {}

    /** Enough for two names of several words each. */
    private static final int MOST_WORDS = 12;

    private final GestureSet set;
    private final Set<GestureWord> heard = new HashSet<>();

    Gestures(@Nullable List<String> names) {
        List<String> stripped =
                names == null ? List.of() : names.stream().map(Text::strip).toList();
        try {
            set = names == null ? GestureSet.STANDARD : GestureSet.of(stripped);
        } catch (IllegalArgumentException noGame) {
            throw ProblemCode.INVALID_FIELD.refusal("gestures", requireNonNull(noGame.getMessage()));
        }
        stripped.forEach(this::hear);
    }

    GestureSet set() {
        return set;
    }

    /** The language that was asked for, or else that of the gestures read so far. */
    Language language(@Nullable Language asked) {
        return asked != null ? asked : Language.spokenIn(heard);
    }

    Sign read(String text, String field) {
        String word = Text.strip(text);
        hear(word);
        return set.find(word)
                .orElseThrow(() -> ProblemCode.UNKNOWN_GESTURE.refusal(
                        field, "Found " + Text.quote(word) + " where a gesture should be: " + accepted() + "."));
    }

    /** The puzzle's own input: two gestures and nothing else. */
    Pair readPair(String input, String field) {
        List<String> words = Text.words(input, MOST_WORDS);
        List<String> names = words.size() == 2 ? words : splitInTwoNames(words).orElseThrow(() -> notTwo(words, field));
        return new Pair(read(names.get(0), field), read(names.get(1), field));
    }

    /** A name such as "video game" has a blank in it. It is taken only where one split alone fits. */
    private Optional<List<String>> splitInTwoNames(List<String> words) {
        List<List<String>> splits = IntStream.range(1, words.size() < MOST_WORDS ? words.size() : 0)
                .mapToObj(at -> List.of(
                        String.join(" ", words.subList(0, at)), String.join(" ", words.subList(at, words.size()))))
                .filter(names -> names.stream().allMatch(name -> set.find(name).isPresent()))
                .toList();
        return splits.size() == 1 ? Optional.of(splits.get(0)) : Optional.empty();
    }

    private Refusal notTwo(List<String> words, String field) {
        String found = switch (words.size()) {
            case 0 -> "no word";
            case 1 -> "only one word, " + Text.quote(words.get(0));
            default -> Text.quote(words.get(2)) + " after two words";
        };
        String detail = "Found " + found + "; one round is two gestures, such as 'Spock paper'."
                + (words.size() > 2 ? " Several rounds go in a batch: [\"Spock paper\", \"rock rock\"]." : "");
        return ProblemCode.UNREADABLE
                .refusal(field, detail)
                .withLostLineEnds(words.size() == 1 && runTogether(words.get(0)));
    }

    private boolean runTogether(String word) {
        return word.length() < 100
                && IntStream.range(1, word.length())
                        .anyMatch(at -> set.find(word.substring(0, at)).isPresent()
                                && set.find(word.substring(at)).isPresent());
    }

    private void hear(String word) {
        GestureWord.read(word).ifPresent(heard::add);
    }

    List<String> namesIn(Language language) {
        return set.signs().stream().map(sign -> sign.nameIn(language)).toList();
    }

    private String accepted() {
        String english = String.join(", ", namesIn(Language.EN));
        String dutch = String.join(", ", namesIn(Language.NL));
        return Text.excerpt(english.equals(dutch) ? english : english + ", or in Dutch " + dutch, 300);
    }
}
