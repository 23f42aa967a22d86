package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a text, with the words that record formats share: moves and results. */
final class Cursor {
    private static final List<String> PASSES = List.of("pass", "pa", "ps", "--");
    private static final Pattern RESULT = Pattern.compile("(\\d{1,2}|1/2|½)\\h?[-–]\\h?(1/2|½|\\d{1,2})(?!\\d)");

    private final String text;
    private int at;
    private int line = 1;

    Cursor(String text) {
        this.text = text;
    }

    int line() {
        return line;
    }

    int index() {
        return at;
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean atLineEnd() {
        return atEnd() || Text.isLineEnd(peek());
    }

    /** The next character; at the end, a line feed. */
    char peek() {
        return atEnd() ? '\n' : text.charAt(at);
    }

    char next() {
        char c = text.charAt(at++);
        boolean firstHalfOfCrlf = c == '\r' && !atEnd() && peek() == '\n';
        if (Text.isLineEnd(c) && !firstHalfOfCrlf) {
            line++;
        }
        return c;
    }

    /** Steps over whatever passes the test, and returns it. */
    String takeWhile(Predicate<Character> test) {
        int start = at;
        while (!atEnd() && test.test(peek())) {
            next();
        }
        return text.substring(start, at);
    }

    void skipBlanks() {
        while (!atEnd() && Text.isBlank(peek())) {
            next();
        }
    }

    void skipRestOfLine() {
        while (!atLineEnd()) {
            next();
        }
    }

    boolean sees(Pattern pattern) {
        return look(pattern).isPresent();
    }

    Optional<MatchResult> look(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
    }

    /** Steps over a word in any letter case, if it stands here. */
    boolean take(String word) {
        boolean here = text.regionMatches(true, at, word, 0, word.length());
        at += here ? word.length() : 0;
        return here;
    }

    Optional<MatchResult> take(Pattern pattern) {
        Optional<MatchResult> found = look(pattern);
        while (found.isPresent() && at < found.get().end()) {
            next();
        }
        return found;
    }

    Optional<Move> takeMove() {
        Optional<Square> square = Square.named(text.substring(at, Math.min(at + 2, text.length())));
        if (square.isPresent()) {
            at += 2;
            return square.map(Move::at);
        }
        return PASSES.stream().filter(this::take).findFirst().map(pass -> Move.PASS);
    }

    /** A score with black first, or {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}. */
    Optional<Result> takeResult() {
        int start = at;
        Optional<Result> result = take(RESULT).flatMap(found -> result(found.group(1), found.group(2)));
        at = result.isPresent() ? at : start;
        return result;
    }

    /** What stands here, and where, for a message. */
    String found() {
        int end = Math.min(at + 1, text.length());
        while (end < text.length() && end < at + 50 && !Text.isBlank(text.charAt(end))) {
            end++;
        }
        return "Found " + Text.quote(text.substring(at, end)) + " in line " + line;
    }

    private static Optional<Result> result(String black, String white) {
        String written = black + "-" + white;
        return Optional.ofNullable(
                switch (written) {
                    case "1-0" -> new Result.Victory(Color.BLACK, written);
                    case "0-1" -> new Result.Victory(Color.WHITE, written);
                    case "1/2-1/2", "½-½" -> new Result.Victory(null, written);
                    default ->
                        written.contains("/") || written.contains("½")
                                ? null
                                : new Result.Exact(new Score(Integer.parseInt(black), Integer.parseInt(white)));
                });
    }
}
