package games.referee.reversi.typed;

import games.referee.reversi.reading.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a line or a cell says about a game.
 *
 * @param named whether a word such as {@code Result:} or a header gives its role, rather than its looks
 */
record Label(Role role, String value, int line, boolean named) {
    private static final Pattern COUNT = Pattern.compile("(?:(.+?)[ ,]+\\(?)??(\\d\\d?)(?: dis[ck]s| stones)?\\)?");

    private static final int LONGEST_PLAIN_LABEL = 6;

    /** Most labels are like {@code Black: Ann} or {@code Result: 37-27}, and are read without tokens. Null for any other. */
    static @Nullable Label plain(String text, int line) {
        int colon = text.indexOf(": ");
        if (colon < 2 || colon > LONGEST_PLAIN_LABEL || !Cursor.isLetter(text.charAt(0))) {
            return null;
        }
        Role role = Role.of(text.substring(0, colon));
        String value = text.substring(colon + 2);
        boolean plain = switch (role) {
            case BLACK, WHITE -> isOnlyNames(value);
            case RESULT, SCORE -> value.indexOf('-') > 0 && Scores.isPlain(value);
            default -> false;
        };
        return plain ? new Label(role, value, line, true) : null;
    }

    /** Under a colour, two numbers that fill a board are its discs: {@code Black: 37}, or {@code Black: Ann, 37 discs}. */
    static List<Label> withCountsAsScores(List<Label> labels) {
        List<Label> counts = new ArrayList<>();
        for (Label label : labels) {
            if (label.role.isName()
                    && hasADigit(label.value)
                    && COUNT.matcher(label.value).matches()) {
                counts.add(label);
            }
        }
        if (counts.size() != 2
                || !Scores.endsAGame(
                        Integer.parseInt(counts.get(0).part("$2")),
                        Integer.parseInt(counts.get(1).part("$2")))) {
            return labels;
        }
        List<Label> parted = new ArrayList<>(labels);
        parted.removeAll(counts);
        for (Label label : counts) {
            parted.add(new Label(label.role.count(), label.part("$2"), label.line, true));
            if (!label.part("$1").isEmpty()) {
                parted.add(new Label(label.role, label.part("$1"), label.line, true));
            }
        }
        return parted;
    }

    private static boolean isOnlyNames(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!Character.isLetter(text.charAt(at)) && text.charAt(at) != ' ') {
                return false;
            }
        }
        for (String word : text.split(" ", -1)) {
            if (word.isEmpty() || Token.Kind.of(word) != Token.Kind.NAME) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasADigit(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Cursor.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private String part(String group) {
        return COUNT.matcher(value).replaceFirst(group);
    }
}
