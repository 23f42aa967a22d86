package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A board with text above, below or beside it, as engines print it and people paste it.
 *
 * @param lines what is left of the board without that text
 * @param toMove the side that the text says is to move
 */
record Printout(List<String> lines, @Nullable Color toMove) {
    private static final int FEWEST_IN_A_ROW = 5;
    private static final int LONGEST_LINE = 400;
    private static final String SIDE = "(black|white|[*xo@●○])";
    private static final Pattern TURN =
            Pattern.compile("(?<![a-z])(?:" + SIDE + "(?:['’]s (?:turn|move)| (?:is )?to (?:move|play))"
                    + "|(?:to move|to play|turn|next|player) ?[:=] ?" + SIDE + "(?![a-z]))|([黒白])番");
    private static final Pattern LABEL = Pattern.compile("^\\h*+[A-Za-z]{3,12}+[:=]");

    static Printout of(String text) {
        List<String> lines = new ArrayList<>();
        StringBuilder prose = new StringBuilder();
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            String line = LABEL.matcher(cursor.takeLine()).replaceFirst(label -> {
                prose.append(label.group());
                return "";
            });
            int end = isRule(line) ? 0 : endOfRow(line);
            if (end > 0) {
                lines.add(line.substring(0, end));
            }
            prose.append(line, end, line.length()).append('\n');
        }
        return new Printout(lines, sideIn(prose.toString().toLowerCase(Locale.ROOT)));
    }

    /** How many cells a line starts with, if that is enough for a row. */
    static int cellsIn(String line) {
        if (line.length() < FEWEST_IN_A_ROW) {
            return 0;
        }
        String start = Cell.plain(line.substring(0, Math.min(line.length(), LONGEST_LINE)));
        int cells = 0;
        for (int at = start.indexOf(':') < 12 ? start.indexOf(':') + 1 : 0; at < start.length(); at++) {
            char c = start.charAt(at);
            if (Cell.isSymbol(c)) {
                cells++;
            } else if (!Text.isBlank(c) && "/|[\"".indexOf(c) < 0 && !(cells == 0 && Cursor.isDigit(c))) {
                break;
            }
        }
        return cells < FEWEST_IN_A_ROW || isRule(start) ? 0 : cells;
    }

    static boolean holdsABoard(String text) {
        return text.lines()
                        .limit(100)
                        .mapToInt(line -> Fen.recognises(line) ? 64 : cellsIn(line))
                        .sum()
                >= 40;
    }

    static boolean showsBothColors(String line) {
        return cellsIn(line) > 0
                && Cell.plain(line)
                                .chars()
                                .filter(c -> Cell.isSymbol((char) c))
                                .mapToObj(c -> Cell.of((char) c, Set.of()).color())
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        == 2;
    }

    /** Whether a line is only drawn. Eight dashes are an empty row. */
    static boolean isRule(String line) {
        int dashes = 0;
        boolean drawn = false;
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (c == '-') {
                dashes++;
            } else if (c == '+' || c == '=' || (c >= '─' && c <= '╿' && c != '│')) {
                drawn = true;
            } else if (c != '|' && !Text.isBlank(c)) {
                return false;
            }
        }
        return drawn || dashes > 9;
    }

    /** Where the text beside a row starts. What cannot be told from a row stays whole, and so is refused. */
    private static int endOfRow(String line) {
        int cells = 0;
        int end = 0;
        int endOfEight = 0;
        for (String word : Text.words(line, LONGEST_LINE)) {
            int symbols =
                    (int) word.chars().filter(c -> Cell.isSymbol((char) c)).count();
            boolean label = word.chars().anyMatch(c -> Cursor.isDigit((char) c));
            if (!word.chars().allMatch(c -> Cell.isSymbol((char) c) || "/|12345678".indexOf(c) >= 0)) {
                break;
            } else if (label && cells == 8 && word.length() > 1 && !word.contains("|")) {
                break;
            }
            cells += symbols;
            end = line.indexOf(word, end) + word.length();
            endOfEight = cells == 8 ? end : endOfEight;
            if (label && cells == 8) {
                break;
            }
        }
        String rest = line.substring(end);
        if (cells < FEWEST_IN_A_ROW) {
            return resemblesRowOrFrame(line) ? line.length() : 0;
        } else if (cells == 9 && endOfEight > 0 && rest.startsWith(" to ")) {
            return endOfEight;
        }
        boolean more = rest.contains(";") && cells >= 64;
        return more || Text.words(rest, 3).stream().anyMatch(word -> cellsIn(word) >= 8) || cellsIn(rest) >= 8
                ? line.length()
                : end;
    }

    private static boolean resemblesRowOrFrame(String line) {
        String packed = String.join("", Text.words(line, 20)).toLowerCase(Locale.ROOT);
        long marks = packed.chars().filter(c -> Cell.isSymbol((char) c)).count();
        return packed.startsWith("hgfedcba")
                || (marks >= 6 && packed.length() <= marks + 3 && !packed.contains("move"));
    }

    private static @Nullable Color sideIn(String prose) {
        Set<Color> sides = TURN.matcher(prose)
                .results()
                .map(found -> found.group(1) != null
                        ? found.group(1)
                        : found.group(2) != null ? found.group(2) : found.group(3))
                .map(side -> side.equals("白") || side.equals("white") || side.equals("o") || side.equals("○")
                        ? Color.WHITE
                        : Color.BLACK)
                .collect(Collectors.toSet());
        return sides.size() == 1 ? sides.iterator().next() : null;
    }
}
