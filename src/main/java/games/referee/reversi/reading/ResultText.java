package games.referee.reversi.reading;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ways in which results are written. All put black first, or count for black. */
public final class ResultText {
    private static final List<String> HALVES = List.of("1/2", "½", "0.5", "0,5");
    private static final Set<String> NONE = Set.of("*", "?", "??", "-", "n/a", "na", "none", "null", "void", "unknown");

    /** How {@link Result.BlackScore} shows a count that no board has, which stored links hold. */
    private static final String FOR_BLACK = " for black";

    private ResultText() {}

    /** The result that a text is, if it is one and nothing else. */
    public static Optional<Result> read(String text) {
        String written = Text.strip(text);
        Cursor cursor = new Cursor(written);
        Result result = takeAny(cursor);
        // A spreadsheet takes 37:27 for a time.
        cursor.take(":00");
        return result != null && cursor.atEnd() ? Optional.of(result) : Optional.ofNullable(inWords(written));
    }

    /** Whether a text says that there is no result. */
    public static boolean isNone(String text) {
        return text.length() <= 7
                && (text.isEmpty()
                        || (!Cursor.isDigit(text.charAt(0)) && NONE.contains(text.toLowerCase(Locale.ROOT))));
    }

    /** A score, or {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}. */
    public static @Nullable Result takeScore(Cursor cursor) {
        int start = cursor.index();
        if (takeHalf(cursor)) {
            if (takeSign(cursor, "-–—:") && takeHalf(cursor)) {
                return new Result.Victory(null, cursor.since(start));
            }
            cursor.moveTo(start);
        }
        return Cursor.isDigit(cursor.peek()) ? takePair(cursor, "-–—‐‑:") : null;
    }

    public static boolean isDash(char c) {
        return c == '-' || (c >= '‐' && c <= '―');
    }

    private static boolean takeHalf(Cursor cursor) {
        char second = cursor.peek(1);
        return (cursor.peek() == '½' || second == '/' || second == '.' || second == ',')
                && HALVES.stream().anyMatch(cursor::take);
    }

    /** One of these signs, with any blanks around it. If a blank is among them, blanks will do. */
    private static boolean takeSign(Cursor cursor, String signs) {
        int start = cursor.index();
        cursor.skipBlanksInLine();
        boolean taken = (signs.indexOf(cursor.peek()) >= 0 && cursor.take(cursor.peek()))
                || (signs.charAt(0) == ' ' && cursor.index() > start);
        cursor.skipBlanksInLine();
        return taken;
    }

    /** Also two bare numbers, a margin with its sign, or 1, 0 or -1 for the winner. */
    private static @Nullable Result takeAny(Cursor cursor) {
        Result score = takeScore(cursor);
        score = score != null ? score : takePair(cursor, " ,;|");
        return score != null ? score : takeSigned(cursor);
    }

    /** What a margin means for the discs, once the komi that was taken off it is put back. */
    public static Result margin(double written, double komi, String text) {
        if (komi == 0) {
            return new Result.BlackMargin(written, text);
        }
        int point = text.indexOf('.');
        double rounding = 0.5001 * Math.pow(10, point < 0 ? 0 : point + 1 - text.length());
        double discs = written + komi;
        double nearestEven = 2 * Math.rint(discs / 2);
        double nearest = Math.abs(discs - nearestEven) <= rounding ? nearestEven : Math.rint(discs);
        // The komi is rounded too, to two decimals or more.
        return new Result.BlackMargin(Math.abs(discs - nearest) <= rounding + 0.005 ? nearest : discs, text);
    }

    /** A number such as {@code -1.25}, or NaN. */
    public static double decimal(String text) {
        Cursor cursor = new Cursor(text);
        int sign = cursor.take('-') ? -1 : 1;
        cursor.take('+');
        int whole = cursor.takeNumber(3);
        int point = cursor.index();
        int fraction = cursor.take('.') ? cursor.takeNumber(9) : 0;
        if (whole < 0 || fraction < 0 || !cursor.atEnd()) {
            return Double.NaN;
        }
        return sign * (whole + (fraction == 0 ? 0 : fraction / Math.pow(10, cursor.index() - point - 1)));
    }

    private static @Nullable Result takePair(Cursor cursor, String between) {
        int start = cursor.index();
        int black = cursor.takeNumber(2);
        int white = black >= 0 && takeSign(cursor, between) ? cursor.takeNumber(2) : -1;
        if (white < 0) {
            cursor.moveTo(start);
            return null;
        }
        return of(black, white);
    }

    /** No game ends with one disc on the board, so 1-0 and 0-1 only name the winner. */
    private static Result of(int black, int white) {
        return black + white == 1
                ? new Result.Victory(black == 1 ? Color.BLACK : Color.WHITE, black + "-" + white)
                : new Result.Exact(new Score(black, white));
    }

    private static @Nullable Result takeSigned(Cursor cursor) {
        int start = cursor.index();
        int sign = cursor.take('-') ? -1 : cursor.take('+') ? 1 : 0;
        int size = cursor.takeNumber(2);
        while (cursor.peek(0) == '.' && cursor.peek(1) == '0') {
            cursor.take('.');
            while (cursor.peek() == '0') {
                cursor.next();
            }
        }
        if (size < 0 || (size > 1 && sign == 0) || Cursor.isLetter(cursor.peek()) || Cursor.isDigit(cursor.peek())) {
            cursor.moveTo(start);
            return null;
        }
        String text = Text.excerpt(cursor.since(start), 20);
        return size > 1
                ? new Result.BlackMargin(sign * size, text)
                : new Result.Victory(size == 0 ? null : sign < 0 ? Color.WHITE : Color.BLACK, text);
    }

    private static @Nullable Result inWords(String written) {
        if (written.length() > 20) {
            return null;
        }
        String word = written.toLowerCase(Locale.ROOT);
        if (word.endsWith(FOR_BLACK)) {
            double discs = decimal(word.substring(0, word.length() - FOR_BLACK.length()));
            return discs > 64 ? new Result.BlackScore((int) discs) : null;
        } else if (word.startsWith("b+") || word.startsWith("w+")) {
            double size = decimal(word.substring(2));
            Color winner = word.startsWith("b") ? Color.BLACK : Color.WHITE;
            return word.length() == 2
                    ? new Result.Victory(winner, written)
                    : size >= 0 ? new Result.BlackMargin(winner.sign() * size, written) : null;
        }
        return switch (word.endsWith(" wins") || word.endsWith(" won")
                ? word.substring(0, word.lastIndexOf(' '))
                : word) {
            case "black", "b", "zwart", "noir", "黒" -> new Result.Victory(Color.BLACK, written);
            case "white", "w", "wit", "blanc", "白" -> new Result.Victory(Color.WHITE, written);
            case "draw", "tie", "d", "=", "jigo", "gelijkspel", "remise" -> new Result.Victory(null, written);
            default -> null;
        };
    }
}
