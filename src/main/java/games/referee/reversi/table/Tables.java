package games.referee.reversi.table;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tables of one text. A header holds for each later line that has its separator, until the next header. */
public final class Tables {
    private static final String SEPARATORS = "\t;,|";
    /** A header none of whose words is known needs so many columns to be told from prose. */
    private static final int TELLING_COLUMNS = 3;

    private final Cursor cursor;
    private final Columns given;
    private final Sink sink;
    private final Map<Character, RowReader> readers = new HashMap<>();
    private @Nullable Table table;
    private char separator;
    private boolean underARow;

    public Tables(Cursor cursor, Columns given, Sink sink) {
        this.cursor = cursor;
        this.given = given;
        this.sink = sink;
    }

    public boolean isOpen() {
        return table != null;
    }

    /** A first cell in quotes may go on in the next line. */
    public boolean mayBeARow(String line) {
        return table != null
                && (hasASecondCell(line, separator)
                        || (line.startsWith("\"")
                                && line.chars().filter(c -> c == '"').count() % 2 == 1));
    }

    /** Takes the line that the cursor has just passed as a row of the open table, or as the header of the next. */
    public void takeRow(String line) {
        if (!underARow && takeHeader(line)) {
            return;
        }
        Row row = read(line);
        Header header = hasData(row.cells()) ? null : Header.of(row.cells(), given);
        if (header != null && header.headsGames()) {
            open(header, row);
        } else if (!row.isEmpty()) {
            requireNonNull(table).add(row);
        }
        underARow = true;
    }

    /** Takes that line as a header, if its words say that it is one, or the line under it has a game in as many cells. */
    public boolean takeHeader(String line) {
        for (int index = 0; index < SEPARATORS.length() && !line.contains(": "); index++) {
            char candidate = SEPARATORS.charAt(index);
            List<String> cells = hasASecondCell(line, candidate) ? roughCellsOf(line, candidate) : List.of();
            if (!cells.isEmpty() && cells.size() <= Csv.MOST_COLUMNS && isAHeader(cells, candidate)) {
                separator = candidate;
                Row row = read(line);
                open(Header.of(row.cells(), given), row);
                underARow = true;
                return true;
            }
        }
        return false;
    }

    /** Something else than a row comes next, or nothing does. */
    public void pause() {
        if (underARow && table != null) {
            table.flush();
        }
        underARow = false;
    }

    private boolean isAHeader(List<String> cells, char candidate) {
        if (cells.stream().anyMatch(Tables::isPlayed)) {
            return false;
        } else if (Header.of(cells, given).headsGames()) {
            return true;
        } else if (hasData(cells)
                || cells.stream().filter(cell -> !cell.isEmpty()).count() < TELLING_COLUMNS) {
            return false;
        }
        Cursor.Spot end = cursor.spot();
        Row next;
        do {
            cursor.skipBlanks();
            cursor.backOverIndent();
            next = new Row(0, 0, "", roughCellsOf(cursor.takeLine(), candidate));
        } while (next.isEmpty() && cursor.line() == end.line() + 1 && !cursor.atEnd());
        cursor.backTo(end);
        return next.cells().size() >= TELLING_COLUMNS
                && next.cells().stream().anyMatch(cell -> isPlayed(cell) || !Double.isNaN(ResultText.decimal(cell)))
                && (table == null
                        || cells.stream().skip(1).limit(cells.size() - 2).noneMatch(String::isEmpty));
    }

    private void open(Header header, Row row) {
        pause();
        if (header.names().size() > Csv.MOST_COLUMNS) {
            throw new UnreadableException(
                    "The header in line " + cursor.line() + " has over " + Csv.MOST_COLUMNS + " columns.");
        }
        table = new Table(header, row, separator, sink);
    }

    private Row read(String line) {
        return readers.computeIfAbsent(separator, any -> new RowReader(cursor, separator))
                .read(line);
    }

    /** A title may stand in the first cell of a row. */
    private static boolean hasASecondCell(String line, char separator) {
        int at = line.indexOf(separator);
        while (at >= 0 && at < line.length() && line.charAt(at) == separator) {
            at++;
        }
        return at >= 0 && at < line.length();
    }

    /** Good enough to tell a header by. */
    private static List<String> roughCellsOf(String line, char separator) {
        return Stream.of(line.split(separator == '|' ? "\\|" : String.valueOf(separator), Csv.MOST_COLUMNS + 1))
                .map(cell -> Csv.plain(cell.replace("\"", ""), separator))
                .toList();
    }

    private static boolean hasData(List<String> cells) {
        for (String cell : cells) {
            if (!cell.isEmpty()
                    && (Cursor.isDigit(cell.charAt(0)) || Clues.squaresInARow(cell) > (cell.length() == 2 ? 0 : 1))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPlayed(String cell) {
        return Clues.squaresInARow(cell) > 1
                || (!cell.isEmpty() && !Character.isLetter(cell.charAt(0)) && Row.holdsAResult(cell));
    }
}
