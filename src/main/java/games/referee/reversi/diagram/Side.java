package games.referee.reversi.diagram;

import games.referee.reversi.Color;
import games.referee.reversi.reading.CannotRead;
import games.referee.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The side to move, as the text around a board gives it. A colour there is used or refused, and never passed over. */
public final class Side {
    private static final String WORD = "black|white|zwart|wit|noirs?|blancs?|schwarz|wei(?:ss|ß)";
    private static final String NAME = "(?<!\\p{L})(" + WORD + "|[*xo@●○bw])(?![\\p{L}\\d])";
    private static final String DISC = "(?: ?\\(.\\))?";

    private static final Pattern STATEMENT = Pattern.compile(String.join(
            "|",
            "^\\W*?" + NAME + DISC + "\\W*$",
            NAME + DISC + "(?:['’]s (?:turn|move|go)\\b|:? (?:is )?(?:to (?:move|play)|next\\b|aan zet|am zug)"
                    + "| (?:moves|plays)\\W*$)",
            "(?<!last |previous )(?:to move|to play|turn|next|player|side|aan zet|trait)(?: ?[:=] ?| is | aux )" + NAME,
            "([黒白])番"));

    /** A colour that heads a name, a count or a clock, or that a legend explains, says nothing about the turn. */
    private static final Pattern CAPTION = Pattern.compile("(?:" + WORD + ")" + DISC
            + "(?: (?:discs|disks|stones|score|player))? *(?:[:=]|\\d)|(?:[.\\p{So}xo*@] ?=|\\d|winner:) ?(?:" + WORD
            + ")|a +b +c +d +e +f +g +h.*");

    private static final Pattern MENTION = Pattern.compile("(?<!\\p{L})(?:" + WORD + ")(?!\\p{L})");
    private static final Pattern WHITE = Pattern.compile("w.*|blancs?|[o○白]");

    private Side() {}

    public static boolean isStatedIn(String line) {
        return STATEMENT.matcher(line.toLowerCase(Locale.ROOT)).find();
    }

    /** The side that the prose and the cells agree on, or null if neither gives one. */
    static @Nullable Color toMove(List<String> prose, @Nullable Color afterTheCells) {
        Set<Color> sides = afterTheCells == null ? EnumSet.noneOf(Color.class) : EnumSet.of(afterTheCells);
        String unexplained = null;
        for (String written : prose) {
            String line = Text.strip(written).toLowerCase(Locale.ROOT);
            STATEMENT.matcher(line).results().forEach(found -> sides.add(colorIn(found)));
            if (MENTION.matcher(CAPTION.matcher(line).replaceAll("")).find()) {
                unexplained = Text.strip(written);
            }
        }
        if (sides.size() > 1) {
            throw new CannotRead("The text with the board gives both black and white as the side to move; keep one.");
        } else if (sides.isEmpty() && unexplained != null) {
            throw new CannotRead("Found " + Text.quote(unexplained) + " with the board, which names a colour but not"
                    + " plainly as the side to move. Write 'Black to move' or 'White to move', or leave it out.");
        }
        return sides.stream().findAny().orElse(null);
    }

    private static Color colorIn(MatchResult found) {
        boolean white = IntStream.rangeClosed(1, found.groupCount())
                .mapToObj(found::group)
                .anyMatch(name -> name != null && WHITE.matcher(name).matches());
        return white ? Color.WHITE : Color.BLACK;
    }
}
