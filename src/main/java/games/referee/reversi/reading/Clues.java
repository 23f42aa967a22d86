package games.referee.reversi.reading;

import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells text that may be passed over from text that seems to hold part of a game, and so has to be a fault. */
public final class Clues {
    /** So many squares in a row are moves. */
    public static final int RUN = 3;

    private static final Pattern TIME_OF_A_DATE = Pattern.compile("(?:T|,? )(?:[01]?\\d|2[0-3]):[0-5]\\d");

    /** In English, Dutch, French and German, and as the pairing program PAPP has it. */
    private static final Set<String> BYES = Set.of("bye", "vrij", "exempt", "spielfrei", "freilos", "bip");

    private Clues() {}

    /** The most squares that follow each other with no word between them. */
    public static int squaresInARow(String text) {
        int most = 0;
        int run = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = Text.narrow(text.charAt(at));
            if (at + 1 < text.length() && Cursor.isLetter(c) && Cursor.isSquare(c, Text.narrow(text.charAt(at + 1)))) {
                most = Math.max(most, ++run);
            } else if (Cursor.isLetter(c)) {
                run = 0;
            }
        }
        return most;
    }

    /** Whether two numbers that follow each other fill a board, or nearly. Dates and times of day do not count. */
    public static boolean hasAScore(String text) {
        if (!Text.hasADigit(text)) {
            return false;
        }
        int last = Integer.MIN_VALUE;
        for (Cursor cursor = new Cursor(text); !cursor.atEnd(); ) {
            if (!Cursor.isDigit(cursor.peek())) {
                cursor.next();
            } else if (!takeDateOrTime(cursor)) {
                int number = cursor.takeNumber(2);
                if (number >= 0 && fillsABoard(last + number)) {
                    return true;
                }
                last = number < 0 ? last : number;
                while (Cursor.isDigit(cursor.peek())) {
                    cursor.next();
                }
            }
        }
        return false;
    }

    public static boolean isABye(String word) {
        return BYES.contains(word.toLowerCase(Locale.ROOT));
    }

    public static boolean fillsABoard(@Nullable Result result) {
        return result instanceof Result.Exact exact
                && fillsABoard(exact.stated().black() + exact.stated().white());
    }

    /** A few squares may stay empty, and a few discs may be miscounted. */
    private static boolean fillsABoard(int discs) {
        return discs >= 60 && discs <= 68;
    }

    /** Steps over three numbers in one word, such as {@code 2026-03-01}, or over a time such as {@code 19:30}. */
    public static boolean takeDateOrTime(Cursor cursor) {
        int start = cursor.index();
        int first = cursor.takeNumber(4);
        char sign = cursor.peek();
        int second = first >= 0 && "-./:".indexOf(sign) >= 0 && cursor.take(sign) ? cursor.takeNumber(2) : -1;
        int end = cursor.index();
        if (second >= 0 && cursor.take(sign) && cursor.takeNumber(4) >= 0 && (sign != ':' || first < 24)) {
            if (sign != ':' && cursor.sees(TIME_OF_A_DATE, 12)) {
                do {
                    cursor.next();
                } while (cursor.peek() == ':' || Cursor.isDigit(cursor.peek()) || cursor.peek(-1) == ',');
            }
            return true;
        }
        // 1:0 and 19:45 may be scores.
        boolean time =
                sign == ':' && first < 24 && second >= 0 && second < 60 && end - start > 3 && first + second != 64;
        cursor.moveTo(time ? end : start);
        return time;
    }
}
