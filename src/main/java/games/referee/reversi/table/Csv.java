package games.referee.reversi.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Role;
import games.referee.text.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cells as spreadsheets save and load them. */
public final class Csv {
    public static final int MOST_COLUMNS = 256;

    /** A spreadsheet runs a cell that starts with one of these, unless an apostrophe stands before it. */
    private static final String FORMULA = "=+-@＝＋－＠";

    /** A whole number as a column's format may show it: {@code 37.0} or {@code 3.7E+01}. */
    private static final Pattern FORMATTED = Pattern.compile("-?\\d{1,2}\\.0+|-?\\d(?:\\.\\d+)?E\\+0[01]");

    private Csv() {}

    /** A row with every cell in quotes. */
    public static String write(List<String> cells) {
        return write(cells, CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY));
    }

    /** The same, with quotes only where they are needed. */
    public static String writePlainly(List<String> cells) {
        return write(cells, CsvWriter.builder());
    }

    /** A sheet of a workbook, which has tabs between its cells and a line feed after each row. */
    public static String ofSheet(String sheet) {
        Cursor cursor = new Cursor(sheet);
        RowReader rows = new RowReader(cursor, '\t');
        StringBuilder csv = new StringBuilder();
        for (; !cursor.atEnd(); cursor.next()) {
            String line = cursor.takeLine();
            csv.append(line.isEmpty() ? "\r\n" : writePlainly(rows.read(line).cells()));
        }
        return csv.toString();
    }

    /** Whether a column that is only kept would be taken for a part of the games, unless it is called a note. */
    public static boolean wouldBeRead(String header, Stream<String> cells) {
        Role role = Role.of(header);
        return role == Role.OTHER
                ? cells.anyMatch(cell -> Row.holdsAResult(cell) || Row.holdsMoves(cell))
                : role != Role.NOTE;
    }

    private static String write(List<String> cells, CsvWriter.CsvWriterBuilder form) {
        StringWriter line = new StringWriter();
        try (CsvWriter writer = form.bufferSize(0).build(line)) {
            writer.writeRecord(cells.stream()
                    .map(cell -> isFormula(cell) ? "'" + cell : cell)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    /** Without blanks around it, a number's format, or what kept it from being run. Between bars, also without Markdown. */
    static String plain(String written, char separator) {
        String cell = Text.strip(written);
        if (separator == '|') {
            cell = Text.strip(cell.replace("*", "").replace("`", ""));
        } else if (cell.length() > 3 && cell.startsWith("=\"") && cell.endsWith("\"")) {
            return cell.substring(2, cell.length() - 1);
        }
        if (cell.length() > 2
                && cell.length() < 16
                && Cursor.isDigit(cell.charAt(cell.length() - 1))
                && cell.indexOf('-', 1) < 0
                && FORMATTED.matcher(cell).matches()) {
            return new BigDecimal(cell).stripTrailingZeros().toPlainString();
        }
        return cell.startsWith("'") && isFormula(cell) ? cell.substring(1) : cell;
    }

    private static boolean isFormula(String cell) {
        int first = 0;
        while (first < cell.length() && cell.charAt(first) == '\'') {
            first++;
        }
        return first < cell.length() && FORMULA.indexOf(cell.charAt(first)) >= 0;
    }
}
