package games.referee.api.reversi;

import games.referee.api.core.json.Json;
import games.referee.reversi.format.FlipTheDisc;
import games.referee.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reversi's notations that open as a request or a batch does. */
final class Lookalikes {
    private static final Pattern TAG_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{Nd}_]*+");
    private static final Pattern POSITION_KEY = Pattern.compile("\"position\"\\s*+:\\s*+\\{");
    private static final Pattern MOVES_KEY = Pattern.compile("\"moves\"\\s*+:\\s*+\\[");

    /** As in {@code [21:43]}, {@code [01/03/2026, 20:15]}, {@code [Round 1]} or a forum's {@code [b]}. */
    private static final Pattern STAMP_OR_HEADING = Pattern.compile(
            "\\[(?:\\d{1,4}(?:[:/]|[-.]\\d\\d?[-.])\\d|(?!(?:true|false|null)])\\p{L}[\\p{L}\\d =]{0,40}])");

    private Lookalikes() {}

    static boolean opensOne(String start) {
        return opensPgnTag(start)
                || opensGgsBoard(start)
                || FlipTheDisc.recognises(start)
                || opensQuestGame(start)
                || opensCutQuestLine(start)
                || STAMP_OR_HEADING.matcher(start).lookingAt();
    }

    /** A name and then a quote, which no JSON array has. */
    private static boolean opensPgnTag(String start) {
        if (!start.startsWith("[")) {
            return false;
        }
        Matcher name = TAG_NAME.matcher(start).region(Text.skipBlanks(start, 1), start.length());
        return name.lookingAt() && start.startsWith("\"", Text.skipBlanks(start, name.end()));
    }

    private static boolean opensGgsBoard(String start) {
        return start.startsWith("[8") && start.length() > 2 && Text.isBlank(start.charAt(2));
    }

    private static boolean opensQuestGame(String start) {
        return start.contains("\"position\"") && Json.startsWithObjectThatHas(start, "position", "moves");
    }

    /** Only the later lines show what the first was. No request has a position, so none is lost. */
    private static boolean opensCutQuestLine(String start) {
        return start.startsWith("{")
                && POSITION_KEY.matcher(start).find()
                && MOVES_KEY.matcher(start).find()
                && !Json.isWellFormed(start);
    }
}
