package games.referee.reversi.typed;

import games.referee.reversi.reading.Cursor;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What may start a line and looks like a date, a name or a score, but says nothing about the game. */
final class Preamble {
    private static final String SENT = "[\\d./-]{6,10},? \\d\\d?:\\d\\d(?::\\d\\d)?(?:\\h?[AaPp][Mm])?";

    /** {@code 3/1/26, 8:15 PM - Ann:} or {@code [01/03/2026, 20:15] Ann:}. */
    private static final String MESSAGE = "(?:" + SENT + " -|\\[" + SENT + "]) [^:]{1,40}: ";

    /** {@code [20:15] <ann>}. */
    private static final String CHANNEL = "\\[[\\d:]{4,8}] <\\S{1,40}> ";

    private static final String MOVE_NUMBERS = "(?:1-[123]0|11-20|21-[34]0|31-[46]0|41-[56]0|51-60):";

    private static final Pattern ANY = Pattern.compile(String.join("|", MESSAGE, CHANNEL, MOVE_NUMBERS));

    private Preamble() {}

    /** Its length, or 0 if the line has none. */
    static int lengthIn(String line) {
        if (line.indexOf(':') <= 0 || !(Cursor.isDigit(line.charAt(0)) || line.charAt(0) == '[')) {
            return 0;
        }
        Matcher preamble = ANY.matcher(line);
        return preamble.lookingAt() ? preamble.end() : 0;
    }
}
