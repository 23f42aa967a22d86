package games.referee.reversi.typed;

import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Role;
import games.referee.reversi.typed.Token.Kind;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A known word and a colon, as in {@code Black: Ann}. Its value runs to the next label.
 *
 * @param start the index of the word in its line
 * @param from that of the value
 * @param to that after the value, without any punctuation at its end
 */
record Label(Role role, int start, int from, int to) {
    private static final int LONGEST_WORDS = 32;
    private static final int LONGEST_NAME = 200;
    private static final int MOST_IN_A_LINE = 16;

    /** What may follow a name: a rating or a country, but no count of discs. */
    private static final Pattern ASIDE = Pattern.compile("(?: ?\\((?!\\d\\d?\\b)[^()]*\\)| vs\\.?)$");

    /** The first starts a phrase, so that "Next round:" is none. A colour before a move is none either. */
    static List<Label> allIn(String written) {
        List<Label> labels = new ArrayList<>(0);
        String line = Text.narrow(written);
        int colon = line.indexOf(':');
        for (int count = 0; colon >= 0 && count < MOST_IN_A_LINE; colon = line.indexOf(':', colon + 1), count++) {
            Label last = labels.isEmpty() ? null : labels.get(labels.size() - 1);
            int start = startOfPhrase(line, colon);
            if (last != null && (start <= last.from || Role.of(line.substring(start, colon)) == Role.OTHER)) {
                // The words before the last one are the value of the label before.
                start = Math.max(start, line.lastIndexOf(' ', Math.max(0, colon - 2)) + 1);
            }
            Role role = Role.of(line.substring(start, colon));
            if (role != Role.OTHER && role != Role.START && !(role.isName() && isAMoveAt(line, colon + 1))) {
                if (last != null) {
                    labels.set(labels.size() - 1, last.endingAt(line, start));
                }
                labels.add(new Label(role, start, Text.skipBlanks(line, colon + 1), 0).endingAt(line, line.length()));
            }
        }
        return labels;
    }

    /** Where its value ends without any aside. */
    int endOfValue(String line) {
        Matcher aside = role.isName() && ")s.".indexOf(line.charAt(to - 1)) >= 0
                ? ASIDE.matcher(line).region(from + 1, to)
                : null;
        return aside != null && aside.find() ? aside.start() : to;
    }

    /** A value must not hide a game that follows it on its line, and a name has nothing of a result in it. */
    boolean isSound(String line) {
        String value = line.substring(from, to);
        if (role == Role.NOTE || role == Role.MOVES || role.isResult()) {
            return true;
        } else if (Clues.squaresInARow(value) >= Clues.RUN || Clues.hasAScore(value.replace(":", ""))) {
            return false;
        }
        return !role.isName()
                || (value.length() <= LONGEST_NAME
                        && Double.isNaN(ResultText.decimal(value))
                        && Stream.of(":", "\t", "|").noneMatch(value::contains)
                        && Tokens.of(value).stream()
                                .noneMatch(token -> token.kind() == Kind.SCORE || token.kind() == Kind.VERDICT));
    }

    private Label endingAt(String line, int end) {
        int last = Math.max(from, end);
        while (last > from && TypedLine.standsBetween(line.charAt(last - 1))) {
            last--;
        }
        return new Label(role, start, from, last);
    }

    /** Back over words and single blanks, as far as punctuation or a number. */
    private static int startOfPhrase(String line, int colon) {
        int start = colon;
        while (start > 0 && colon - start < LONGEST_WORDS) {
            char c = line.charAt(start - 1);
            boolean blank = c == ' ' && start > 1 && Character.isLetter(line.charAt(start - 2));
            if (!Character.isLetterOrDigit(c)
                    && c != '\''
                    && !blank
                    && !(c == ' ' && line.substring(start, colon).isBlank())) {
                break;
            }
            start--;
        }
        return Math.min(colon, Text.skipBlanks(line, start));
    }

    private static boolean isAMoveAt(String line, int at) {
        List<String> words =
                Text.words(line.substring(at, Math.min(line.length(), at + 12)).replace(',', ' '), 1);
        return !words.isEmpty() && words.get(0).length() > 1 && Cursor.moveIn(words.get(0)) != null;
    }
}
