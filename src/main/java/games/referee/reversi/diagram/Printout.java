package games.referee.reversi.diagram;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.reading.Cursor;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A board with text above, below or beside it, as engines print it and people paste it.
 *
 * @param rows what is left of the board without that text
 * @param prose that text, line by line
 */
public record Printout(List<String> rows, List<String> prose) {
    /** The letters of the columns, and under them eight lines that start with the numbers of the rows. */
    public static final Pattern FRAME = Pattern.compile(IntStream.rangeClosed(1, 8)
            .mapToObj(row -> "\\s++" + row + "(?![\\d.)])\\V*+")
            .collect(joining("", "(?i)a\\h++b\\h++c\\h++d\\h++e\\h++f\\h++g\\h++h\\V*+", "")));

    /** Fewer marks in a row than this are no row of a board. */
    private static final int FEWEST_IN_A_ROW = 5;

    private static final int LONGEST_LINE = 400;
    private static final Pattern LABEL = Pattern.compile("^\\h*+[A-Za-z]{3,12}+[:=]");

    static Printout of(String text) {
        Printout printout = new Printout(new ArrayList<>(), new ArrayList<>());
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            String whole = cursor.takeLine();
            String line = LABEL.matcher(whole).replaceFirst("").stripLeading();
            int end = line.startsWith("[8 ") ? line.length() : Fen.lengthIn(line);
            end = end > 0 ? end : isRule(line) ? 0 : endOfRow(line);
            if (end > 0) {
                printout.rows.add(Text.strip(line.substring(0, end)));
            }
            printout.prose.add(whole.substring(0, whole.length() - line.length()) + line.substring(end));
        }
        return printout;
    }

    static boolean isFramed(String text) {
        return FRAME.matcher(text.substring(0, Math.min(text.length(), 10 * LONGEST_LINE)))
                .find();
    }

    /** How many cells a line starts with, if that is enough for a row. */
    static int cellsIn(String line) {
        if (line.length() < FEWEST_IN_A_ROW) {
            return 0;
        } else if (Fen.lengthIn(line) > 0) {
            return 64;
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
    public static boolean isRule(String line) {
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
}
