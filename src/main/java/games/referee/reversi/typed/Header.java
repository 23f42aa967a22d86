package games.referee.reversi.typed;

import games.referee.reversi.reading.Cursor;
import games.referee.reversi.typed.Token.Kind;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The line of a table that says what its columns hold.
 *
 * @param separator a blank where the columns are only lined up
 */
record Header(char separator, List<Role> roles) {
    private static final int MOST_COLUMNS = 256;

    private static final Pattern WIDE_BLANK = Pattern.compile(" {2,}");
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?i)(?:move|m)?[ _]?\\d\\d?");

    /** The reading of a line that finds most labels in it, if any does. */
    static @Nullable Header in(Words words) {
        String line = words.text();
        Header best = null;
        if (words.size() < 3 || !words.has(kind -> kind.isWord() || kind == Kind.LABEL)) {
            return null;
        }
        for (char separator : "\t;,| ".toCharArray()) {
            if (line.indexOf(separator) < 0) {
                continue;
            }
            List<String> cells = cellsOf(line, separator, 0);
            List<Role> roles = new ArrayList<>(cells.size());
            cells.forEach(cell -> roles.add(Role.of(cell)));
            Header header = new Header(separator, roles);
            // Mere blanks part the words of a sentence too, and those of one label.
            boolean parted = best != null && best.known() > 1;
            boolean enough = separator != ' '
                    || (!parted && header.known() > 2 && header.has(Role.MOVES) && line.indexOf(':') < 0);
            if (enough
                    && header.known() > (best == null ? 0 : best.known())
                    && cells.size() > 1
                    && cells.size() <= MOST_COLUMNS
                    && cells.stream().allMatch(Header::isLabel)) {
                markNumberedMoves(cells, roles);
                markCounts(cells, roles);
                best = header;
            }
        }
        return best;
    }

    List<String> cellsOf(String row) {
        return cellsOf(row, separator, roles.size());
    }

    int known() {
        return roles.size() - Collections.frequency(roles, Role.OTHER);
    }

    boolean has(Role role) {
        return roles.contains(role);
    }

    Role roleOf(int column) {
        return column < roles.size() ? roles.get(column) : Role.OTHER;
    }

    private static List<String> cellsOf(String row, char separator, int expected) {
        if (separator != ' ') {
            return Csv.cellsOf(row, separator);
        }
        List<String> wide = row.contains("  ") ? List.of(WIDE_BLANK.split(Text.strip(row), -1)) : List.of();
        return wide.size() > 1 && wide.size() >= expected ? wide : Text.words(row, MOST_COLUMNS);
    }

    private static boolean isLabel(String cell) {
        return !cell.contains(": ")
                && (cell.length() != 2 || Cursor.moveIn(cell) == null)
                && !(cell.length() > 2 && Scores.isPlain(cell));
    }

    /** Each move may have a column, headed by its number. */
    private static void markNumberedMoves(List<String> cells, List<Role> roles) {
        List<Integer> numbered = cells.size() < 4 ? List.of() : columnsLike(MOVE_NUMBER.asMatchPredicate(), cells);
        if (numbered.size() > 2
                && numbered.get(2) == numbered.get(0) + 2
                && cells.get(numbered.get(1)).endsWith("2")) {
            numbered.forEach(column -> roles.set(column, Role.MOVES));
        }
    }

    /** A label that stands twice is each player's: that of the name before it, or else in the order of the names. */
    private static void markCounts(List<String> cells, List<Role> roles) {
        List<Integer> counts = cells.size() < 3
                ? List.of()
                : columnsLike(Role::mayHeadACount, cells).stream()
                        .filter(column -> Collections.frequency(cells, cells.get(column)) > 1)
                        .toList();
        int black = roles.indexOf(Role.BLACK);
        int white = roles.indexOf(Role.WHITE);
        if (counts.contains(black + 1) && counts.contains(white + 1) && black >= 0 && white >= 0) {
            roles.set(black + 1, Role.BLACK_SCORE);
            roles.set(white + 1, Role.WHITE_SCORE);
        } else if (counts.size() == 2) {
            boolean whiteFirst = white >= 0 && white < black;
            roles.set(counts.get(whiteFirst ? 1 : 0), Role.BLACK_SCORE);
            roles.set(counts.get(whiteFirst ? 0 : 1), Role.WHITE_SCORE);
        }
    }

    private static List<Integer> columnsLike(Predicate<String> label, List<String> cells) {
        return IntStream.range(0, cells.size())
                .filter(column -> label.test(cells.get(column)))
                .boxed()
                .toList();
    }
}
