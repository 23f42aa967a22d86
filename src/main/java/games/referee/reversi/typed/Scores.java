package games.referee.reversi.typed;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.ResultText;
import games.referee.text.Text;
import java.util.regex.Pattern;

/** What tells a score in running text from a time or any other numbers. */
final class Scores {
    /** The shortest game ends with so many. */
    static final int FEWEST_DISCS = 13;

    private static final Pattern TIME = Pattern.compile("(?:[01]?\\d|2[0-3]):[0-5]\\d(?::00)?");

    private Scores() {}

    static boolean isCount(String text) {
        return !text.isEmpty()
                && text.length() <= 2
                && Cursor.isDigit(text.charAt(0))
                && Cursor.isDigit(text.charAt(text.length() - 1));
    }

    /** Whether two counts can hardly be anything but the end of a game: a nearly full board, or a wipe-out. */
    static boolean endsAGame(int black, int white) {
        return black + white <= 64 && black + white >= (black * white == 0 ? FEWEST_DISCS : 56);
    }

    /** Whether a text is a result even among other words. */
    static boolean isPlain(String text) {
        Result result = ResultText.read(text).orElse(null);
        return result instanceof Result.Exact exact
                ? endsAGame(exact.stated().black(), exact.stated().white())
                        && !TIME.matcher(text).matches()
                : result != null && (text.indexOf('-') > 0 || text.indexOf('+') > 0);
    }

    /** Whether it is like {@code 19:30}, and does not add up to a whole board. */
    static boolean isTime(String text) {
        return text.indexOf(':') > 0
                && TIME.matcher(text).matches()
                && !(ResultText.read(text).orElse(null) instanceof Result.Exact exact
                        && exact.stated().black() + exact.stated().white() == 64);
    }

    /** The colour that a word or a mark of the kind {@link Token.Kind#COLOR} stands for. */
    static Color colorOf(String mark) {
        return "wWoO○⚪白".indexOf(Text.narrow(mark.charAt(0))) >= 0 ? Color.WHITE : Color.BLACK;
    }
}
