package games.referee.api.reversi;

import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The puzzle's own input: who played black, if it says, and then the board. */
record TurnInput(@Nullable String blackName, String board) {

    static TurnInput read(String input, String field) {
        String text = Text.strip(input);
        String word = Text.words(text, 1).stream().findFirst().orElse("");
        if (Names.isRival(word)) {
            return new TurnInput(word.toLowerCase(Locale.ROOT), text.substring(word.length()));
        }
        String lowerCase = word.toLowerCase(Locale.ROOT);
        if (Names.RIVALS.stream().anyMatch(lowerCase::startsWith) && !isName(word)) {
            throw ProblemCode.UNREADABLE.refusal(
                    field, "The name and the board run together in " + Text.quote(word) + ". " + Text.LOST_LINE_ENDS);
        }
        if (isName(word)) {
            throw ProblemCode.UNREADABLE.refusal(
                    field,
                    "The input starts with " + Text.quote(word)
                            + "; it may start with oda, yukiko or the board. Other names go in blackName and whiteName.");
        }
        return new TurnInput(null, text);
    }

    /** Whether a word is all letters, and is neither a row of discs nor the letters of a frame. */
    private static boolean isName(String word) {
        String letters = word.toLowerCase(Locale.ROOT);
        return letters.chars().allMatch(Character::isLetter)
                && letters.chars().filter(letter -> "bwxo".indexOf(letter) < 0).count() > 0
                && !"abcdefgh".startsWith(letters)
                && letters.length() < 64;
    }
}
