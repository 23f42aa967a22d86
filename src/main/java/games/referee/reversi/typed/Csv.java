package games.referee.reversi.typed;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import games.referee.reversi.reading.Cursor;
import games.referee.text.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Rows of cells as spreadsheets save and load them. */
public final class Csv {
    /** A spreadsheet runs a cell that starts with one of these, unless an apostrophe stands before it. */
    private static final String FORMULA = "=+-@＝＋－＠";

    /** A whole number as a column's format may show it: {@code 37.0} or {@code 3.7E+01}. */
    private static final Pattern FORMATTED = Pattern.compile("-?\\d{1,2}\\.0+|-?\\d(?:\\.\\d+)?E\\+0[01]");

    private Csv() {}

    public static String write(List<String> cells) {
        StringWriter line = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .quoteStrategy(QuoteStrategies.NON_EMPTY)
                .bufferSize(0)
                .build(line)) {
            writer.writeRecord(cells.stream()
                    .map(cell -> isFormula(cell) ? "'" + cell : cell)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    /** Steps over a line, and over those that a quoted cell runs on into. A quote that is never closed is left out. */
    static String takeRow(Cursor cursor, char separator) {
        int start = cursor.index();
        String line = cursor.takeLine();
        int quotes = 0;
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            // Within a cell, as in 5" disc, it opens nothing.
            boolean inText = quotes % 2 == 0
                    && at > 0
                    && "\" ".indexOf(line.charAt(at - 1)) < 0
                    && line.charAt(at - 1) != separator;
            quotes += inText ? 0 : 1;
        }
        if (quotes % 2 == 0) {
            return line;
        }
        Cursor.Spot end = cursor.spot();
        while (!cursor.atEnd() && (cursor.next() != '"' || cursor.take('"'))) {
            // The cell goes on.
        }
        if (cursor.peek(-1) == '"'
                && cursor.line() > end.line()
                && (cursor.atLineEnd() || cursor.peek() == separator)) {
            cursor.takeLine();
            return cursor.since(start);
        }
        cursor.backTo(end);
        return line.replace("\"", "");
    }

    /** None if it cannot be split. */
    static List<String> cellsOf(String row, char separator) {
        List<String> cells = new ArrayList<>();
        for (String cell : row.split(separator == '|' ? "\\|" : String.valueOf(separator), -1)) {
            int quote = cell.indexOf('"');
            if (quote >= 0 && !(quote == 0 && cell.indexOf('"', 1) == cell.length() - 1)) {
                return Quoted.cellsOf(row, separator).stream().map(Csv::plain).toList();
            }
            cells.add(cell.isEmpty() ? cell : plain(quote < 0 ? cell : cell.substring(1, cell.length() - 1)));
        }
        return cells;
    }

    /** For a cell that holds a separator or a quote. The library takes longer to set up than a plain row takes to read. */
    private static final class Quoted {
        static List<String> cellsOf(String row, char separator) {
            // Only the slower of the library's parsers takes a blank before a quote.
            boolean spaced = row.contains(separator + " \"") && !row.contains(separator + "\"");
            try {
                return CsvReader.builder()
                        .fieldSeparator(separator)
                        .allowExtraCharsAfterClosingQuote(!spaced)
                        .trimWhitespacesAroundQuotes(spaced)
                        .maxBufferSize(row.length() + 2)
                        .ofSingleCsvRecord(row)
                        .getFields();
            } catch (CsvParseException e) {
                return List.of();
            }
        }
    }

    /** Without blanks or Markdown around it, a number's format, or what kept it from being run. */
    static String plain(String written) {
        String cell = Text.strip(written);
        for (String mark : cell.length() > 2 && "`*=".indexOf(cell.charAt(0)) >= 0
                ? List.of("`", "**", "=\"")
                : List.<String>of()) {
            String closing = mark.replace("=", "");
            if (cell.length() > 2 * mark.length() && cell.startsWith(mark) && cell.endsWith(closing)) {
                return cell.substring(mark.length(), cell.length() - closing.length());
            }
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
