package games.referee.reversi.diagram;

import games.referee.reversi.Color;
import games.referee.reversi.reading.UnreadableException;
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
final class Side {
    private static final String WORD = "black|white|zwart|wit|noirs?|blancs?|schwarz|wei(?:ss|ß)";
    private static final String NAME = "(?<!\\p{L})(" + WORD + "|[*xo@●○bw])(?![\\p{L}\\d])";
    private static final String DISC = "(?: ?\\(.\\))?";

    private static final Pattern STATEMENT = Pattern.compile(String.join(
            "|",
            "^\\W*?" + NAME + DISC + "\\W*$",
            NAME + DISC + "(?:['’]s (?:turn|move|go)\\b|:? (?:is )?(?:to (?:move|play)|next\\b|aan zet|am zug)"
                    + "| (?:moves|plays)(?: next| now)?\\W*$)",
            "^\\W*(" + WORD + ")" + DISC + ":(?:(?!" + WORD + ")[^:]){1,40}[(<][-=< ]*to (?:move|play)",
            "(?<!last |previous )(?:to move|to play|turn|next|player|side|aan zet|trait)(?: ?[:=] ?| is | aux )" + NAME,
            "([黒白])番"));

    /** A colour that heads a name, a count or a clock, or that a legend explains, says nothing about the turn. */
    private static final Pattern CAPTION = Pattern.compile("(?:" + WORD + ")" + DISC
            + "(?: (?:discs|disks|stones|score|player))? *(?:[:=]|\\d)|(?:[.\\p{So}xo*@] ?=|\\d|winner:) ?(?:" + WORD
            + ")|a +b +c +d +e +f +g +h.*");

    private static final Pattern COUNT = Pattern.compile("(?<!\\p{L})(?:" + WORD + ")[ :=]*+[-+]?\\d");
    private static final Pattern COLOR = Pattern.compile("(?<!\\p{L})(?:" + WORD + ")(?!\\p{L})");

    private static final String NO_QUESTION = "^(?!.*(?:\\?|\\bwho|\\bside\\b))";

    /** A turn that is given to somebody whose colour is not plain: {@code Bo to move}, {@code Turn: 2}, {@code Moves for O}. */
    private static final Pattern SOMEBODYS_TURN = Pattern.compile(String.join(
            "|",
            "\\b[bw]tm\\b",
            "\\bmoves (?:for |of |\\()(?:" + WORD + "|[xo])\\b",
            "\\b(?:(?:current|next|active)[ _]?player|to[ _](?:move|play)|turn) ?[:=] ?(?:\\p{L}|-?[012]\\b)",
            NO_QUESTION + ".*[\\p{L}\\d](?: to (?:move|play)|['’]s turn| passes)\\b",
            NO_QUESTION + "(?=.*\\b(?:[xo]|player ?\\d)\\b).*\\b(?:(?:your|my) move|turn)\\b"));

    /** Markdown's stars around words, which would pass for black discs. */
    private static final Pattern EMPHASIS = Pattern.compile("\\*\\*++|`|[*_](?=\\p{L})|(?<=\\p{L})[*_]");

    private static final Pattern WHITE = Pattern.compile("w.*|blancs?|[o○白]");

    private Side() {}

    static boolean isStatedIn(String line) {
        return STATEMENT.matcher(plain(line)).find();
    }

    /** The side that the prose and the cells agree on, or null if neither gives one. */
    static @Nullable Color toMove(List<String> prose, @Nullable Color afterTheCells) {
        Set<Color> sides = afterTheCells == null ? EnumSet.noneOf(Color.class) : EnumSet.of(afterTheCells);
        String unexplained = null;
        // Counts come in pairs. In "White 39 34", white is the side to move.
        boolean both = prose.stream()
                        .flatMap(line -> COLOR.matcher(plain(line)).results())
                        .map(color -> WHITE.matcher(color.group()).matches())
                        .distinct()
                        .count()
                > 1;
        for (String written : prose) {
            String line = plain(written);
            STATEMENT.matcher(line).results().forEach(found -> sides.add(colorIn(found)));
            if (COLOR.matcher(CAPTION.matcher(line).replaceAll("")).find()
                    || (!both && COUNT.matcher(line).find())
                    || SOMEBODYS_TURN.matcher(line).find()) {
                unexplained = Text.strip(written);
            }
        }
        if (sides.size() > 1) {
            throw new UnreadableException(
                    "The text with the board gives both black and white as the side to move; keep one.");
        } else if (sides.isEmpty() && unexplained != null) {
            throw new UnreadableException(
                    "Found " + Text.quote(unexplained) + " with the board, which names a colour or a player but not"
                            + " plainly the side to move. Write 'Black to move' or 'White to move', or leave it out.");
        }
        return sides.stream().findAny().orElse(null);
    }

    private static String plain(String line) {
        return EMPHASIS.matcher(Text.strip(line)).replaceAll("").toLowerCase(Locale.ROOT);
    }

    private static Color colorIn(MatchResult found) {
        boolean white = IntStream.rangeClosed(1, found.groupCount())
                .mapToObj(found::group)
                .anyMatch(name -> name != null && WHITE.matcher(name).matches());
        return white ? Color.WHITE : Color.BLACK;
    }
}
