package games.referee.reversi.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One thing that a line or a cell says about a game.
 *
 * @param named whether a word such as {@code Result:} or a header gives its role, rather than its looks
 */
record Label(Role role, String value, int line, boolean named) {
    private static final Pattern COUNT = Pattern.compile("(?:(.+) \\()?(\\d\\d?)\\)?");

    /** Under a colour, two numbers that fill a board are its discs: {@code Black: 37}, or {@code Black: Ann (37)}. */
    static List<Label> withCountsAsScores(List<Label> labels) {
        List<Label> counts = new ArrayList<>();
        for (Label label : labels) {
            int last = label.role.isName() ? label.value.length() - 1 : -1;
            if (last >= 0
                    && !Character.isLetter(label.value.charAt(last))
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
            parted.add(new Label(
                    label.role == Role.BLACK ? Role.BLACK_SCORE : Role.WHITE_SCORE,
                    label.part("$2"),
                    label.line,
                    true));
            if (!label.part("$1").isEmpty()) {
                parted.add(new Label(label.role, label.part("$1"), label.line, true));
            }
        }
        return parted;
    }

    private String part(String group) {
        return COUNT.matcher(value).replaceFirst(group);
    }
}
