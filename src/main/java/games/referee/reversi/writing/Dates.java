package games.referee.reversi.writing;

import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A record's date in the forms that PGN and SGF prescribe. Only a date that has its year first is taken apart. */
final class Dates {
    private static final Pattern YEAR_FIRST = Pattern.compile(
            "(\\d{4})(?:[-./](?:(0?[1-9]|1[0-2])(?:[-./](?:(0?[1-9]|[12]\\d|3[01])|\\?\\?))?|\\?\\?(?:[-./]\\?\\?)?))?(?![\\d])");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:19|20)\\d\\d(?!\\d)");

    private Dates() {}

    /** As in {@code 2026.03.??}. */
    static String inPgn(String date) {
        String known = String.join(".", partsOf(date));
        return known + "????.??.??".substring(known.length());
    }

    /** As in {@code 2026-03}; empty if not even the year is known. */
    static String inSgf(String date) {
        return String.join("-", partsOf(date));
    }

    /** Whether those forms say all that it does. */
    static boolean isPlain(String date) {
        return YEAR_FIRST.matcher(date).matches();
    }

    /** The year, the month and the day, as far as they are known. */
    private static List<String> partsOf(String date) {
        Matcher parts = YEAR_FIRST.matcher(date);
        if (!parts.lookingAt()) {
            return YEAR.matcher(date).results().limit(1).map(MatchResult::group).toList();
        }
        return Stream.of(parts.group(1), parts.group(2), parts.group(3))
                .filter(Objects::nonNull)
                .map(part -> part.length() == 1 ? "0" + part : part)
                .toList();
    }
}
