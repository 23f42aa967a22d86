package games.referee.reversi.notation;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import games.referee.text.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of cells as spreadsheets save and load them. */
final class Csv {
    /** A spreadsheet runs a cell that starts with one of these, unless an apostrophe stands before it. */
    private static final String FORMULA = "=+-@＝＋－＠";

    /** A whole number as a column's format may show it: {@code 37.0} or {@code 3.7E+01}. */
    private static final Pattern FORMATTED = Pattern.compile("-?\\d{1,2}\\.0+|-?\\d(?:\\.\\d+)?E\\+0[01]");

    record Row(int line, List<String> cells) {}

    private Csv() {}

    /** Hands over rows for as long as {@code more} returns true. */
    static void read(String text, char separator, Predicate<Row> more) {
        // Only the slower of the library's parsers takes a blank before a quote.
        boolean spaced = text.contains(separator + " \"") && !text.contains(separator + "\"");
        CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(!spaced)
                .trimWhitespacesAroundQuotes(spaced)
                .maxBufferSize(Integer.MAX_VALUE - 8)
                .ofCsvRecord(text.startsWith("\uFEFF") ? text.substring(1) : text);
        try {
            for (CsvRecord record : records) {
                if (!hand(record, separator, more)) {
                    return;
                }
            }
        } catch (CsvParseException e) {
            throw new UnreadableException(
                    "The table cannot be read: a row has thousands of cells, or text follows a closing quote.");
        }
    }

    static String write(List<String> cells) {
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

    /** One row, unless a quote that is never closed has swallowed the rows after it. */
    private static boolean hand(CsvRecord record, char separator, Predicate<Row> more) {
        int line = (int) record.getStartingLineNumber();
        List<String> cells = new ArrayList<>(record.getFieldCount());
        boolean swallows = false;
        for (int index = 0; index < record.getFieldCount(); index++) {
            String cell = record.getField(index);
            swallows |= cell.length() > 16
                    && (cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0)
                    && cell.lines()
                            .anyMatch(part ->
                                    part.indexOf(separator) >= 0 && part.length() > 16 && Prose.holdsGame(part));
            cells.add(cell.isEmpty() ? cell : plain(cell));
        }
        if (!swallows) {
            return more.test(new Row(line, cells));
        }
        List<String> lines = String.join(String.valueOf(separator), record.getFields())
                .replace("\"", "")
                .lines()
                .toList();
        Pattern between = Pattern.compile(Pattern.quote(String.valueOf(separator)));
        return IntStream.range(0, lines.size())
                .mapToObj(index -> new Row(
                        line + index,
                        Stream.of(between.split(lines.get(index), -1))
                                .map(Csv::plain)
                                .toList()))
                .allMatch(more);
    }

    /** Without blanks around it, a number's format, or what kept it from being run. */
    private static String plain(String written) {
        String cell = Text.strip(written);
        if (cell.length() > 2
                && cell.startsWith("=\"")
                && cell.endsWith("\"")
                && Results.read(cell.substring(2, cell.length() - 1)).isPresent()) {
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
