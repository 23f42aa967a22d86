package games.referee.reversi.notation;

import games.referee.reversi.Color;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a record may say about its game, besides the moves and the result. */
public enum Tag {
    EVENT,
    SITE,
    DATE,
    ROUND,
    BLACK,
    WHITE;

    private static final Pattern FULL_DATE = Pattern.compile("(\\d{4})[-./](\\d\\d)[-./](\\d\\d)");

    static Tag nameOf(Color color) {
        return color == Color.BLACK ? BLACK : WHITE;
    }

    /** A value as a format writes it: a whole date takes that format's separator, and all else stays. */
    String spell(String value, char dateSeparator) {
        Matcher date = FULL_DATE.matcher(value);
        return this == DATE && date.matches()
                ? date.group(1) + dateSeparator + date.group(2) + dateSeparator + date.group(3)
                : value;
    }
}
