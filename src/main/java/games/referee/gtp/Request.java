package games.referee.gtp;

import static games.referee.gtp.Failure.Kind.SYNTAX_ERROR;
import static games.referee.gtp.Failure.Kind.UNKNOWN_COMMAND;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One line from the controller.
 *
 * @param id the number that the response repeats, or empty
 * @param words the command and its arguments
 */
record Request(String id, List<String> words) {
    /** Comments, and characters that cannot be seen, such as a byte order mark. */
    private static final Pattern IGNORED = Pattern.compile("(?s)#.*|[\\p{Cc}\\p{Cf}&&[^\t]]");

    private static final Pattern ID = Pattern.compile("\\d+");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d{1,10}\\.?\\d*|\\.\\d+)");

    /** More than any command has. */
    private static final int WORDS = 6;

    /** A line that is blank, but for a comment, is no request. */
    static Optional<Request> in(String line) {
        List<String> words = Text.words(IGNORED.matcher(line).replaceAll(""), WORDS);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                ID.matcher(words.get(0)).matches()
                        ? new Request(words.get(0), words.subList(1, words.size()))
                        : new Request("", words));
    }

    Verb verb() {
        String name = words.isEmpty() ? "" : words.get(0);
        Verb verb = Verb.named(name)
                .orElseThrow(() ->
                        UNKNOWN_COMMAND.because("There is no command " + Text.quote(name) + "; try list_commands."));
        if (words.size() != 1 + verb.arity()) {
            throw SYNTAX_ERROR.because("The command is written as \"" + verb.usage() + "\".");
        }
        return verb;
    }

    /** The arguments count from 1. */
    String word(int place) {
        return words.get(place);
    }

    Color color(int place) {
        return switch (word(place).toLowerCase(Locale.ROOT)) {
            case "b", "black" -> Color.BLACK;
            case "w", "white" -> Color.WHITE;
            default -> throw wrong(place, "black, white, b or w");
        };
    }

    Move move(int place) {
        return word(place).equalsIgnoreCase("pass")
                ? Move.PASS
                : Move.at(Square.named(word(place)).orElseThrow(() -> wrong(place, "a square from a1 to h8, or pass")));
    }

    double number(int place) {
        if (!DECIMAL.matcher(word(place)).matches()) {
            throw wrong(place, "a number");
        }
        return Double.parseDouble(word(place));
    }

    int count(int place) {
        double number = number(place);
        if (number < 0 || number != (int) number) {
            throw wrong(place, "a whole number, 0 or more");
        }
        return (int) number;
    }

    /** The protocol has whole seconds, but some controllers send fractions. */
    long millis(int place) {
        if (number(place) < 0) {
            throw wrong(place, "0 seconds or more");
        }
        return millisLeft(place);
    }

    /** A side that has overrun its time may be told so by less than 0. */
    long millisLeft(int place) {
        return Math.max(0, Math.round(1000 * number(place)));
    }

    private Failure wrong(int place, String expected) {
        return SYNTAX_ERROR.because("Expected " + expected + ", but found " + Text.quote(word(place)) + ".");
    }
}
