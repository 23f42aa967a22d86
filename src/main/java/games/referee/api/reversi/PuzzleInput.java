package games.referee.api.reversi;

import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The puzzle's own input: who played black, if it says, and then the board. */
record PuzzleInput(@Nullable String blackName, String rest) {

    /** The puzzle's page has these above a sample, in Japanese or translated. */
    private static final Pattern HEADING = Pattern.compile("(?i)(?:(?:sample|input|サンプル|入力例?)(?: ?\\d)?:?\\s++){1,3}");

    /** Takes off the first word if it is one of the puzzle's two players. */
    static PuzzleInput splitOffRival(String input) {
        Matcher heading = HEADING.matcher(input).region(Text.skipBlanks(input, 0), input.length());
        int start = heading.lookingAt() ? heading.end() : heading.regionStart();
        String word = firstWordOf(input.substring(start, Math.min(input.length(), start + 8)));
        return Names.isRival(word)
                ? new PuzzleInput(word.toLowerCase(Locale.ROOT), input.substring(start + word.length()))
                : new PuzzleInput(null, input);
    }

    /** Also refuses another name in front of the board, which would otherwise be passed over as a title. */
    static PuzzleInput read(String input, String field) {
        PuzzleInput parts = splitOffRival(input);
        if (parts.blackName != null) {
            return parts;
        }
        List<String> words = Text.words(input, 2);
        String word = Text.narrow(firstWordOf(input));
        if (Names.RIVALS.stream().anyMatch(word.toLowerCase(Locale.ROOT)::startsWith) && !isName(word)) {
            throw ProblemCode.UNREADABLE
                    .refusal(field, "The name and the board run together in " + Text.quote(word) + ".")
                    .withLostLineEnds(true);
        }
        boolean title = words.size() == 2
                && words.get(1).matches("\\d+[:.]?|\\(.\\)|\\d*[\\p{L}:]*[a-z&&[^bwxo]].*")
                && !Text.strip(input).lines().findFirst().orElse("").strip().equals(word);
        if (isName(word) && !title) {
            throw ProblemCode.UNREADABLE.refusal(
                    field,
                    name -> "The input starts with " + Text.quote(word)
                            + "; it may start with oda, yukiko or the board. Other names go in " + name.of("blackName")
                            + " and " + name.of("whiteName") + ".");
        }
        return parts;
    }

    /** Who plays black, by this input and by the request's own field, which have to agree. */
    @Nullable
    String blackNameBeside(@Nullable String given) {
        if (blackName != null && given != null && !blackName.equalsIgnoreCase(given)) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "blackName",
                    name -> name.of("blackName") + " is " + Text.quote(given) + ", but the input says " + blackName
                            + "; give one.");
        }
        return blackName != null ? blackName : given;
    }

    private static String firstWordOf(String text) {
        return Text.words(text, 1).stream().findFirst().orElse("");
    }

    /** Whether a word is all letters, and is neither a row of discs nor the letters of a frame. */
    private static boolean isName(String word) {
        String letters = word.toLowerCase(Locale.ROOT);
        return letters.length() < 64
                && letters.chars().allMatch(Character::isLetter)
                && letters.chars().anyMatch(letter -> "bwxo".indexOf(letter) < 0)
                && !"abcdefgh".startsWith(letters);
    }
}
