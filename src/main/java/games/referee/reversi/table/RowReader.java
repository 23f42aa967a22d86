package games.referee.reversi.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.UnreadableException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;

/** Has the CSV library read one row of a text at a time, since other things may stand between the rows. */
final class RowReader {
    private final Cursor cursor;
    private final char separator;
    private final Feed feed = new Feed();
    private final Iterator<String[]> rows;

    RowReader(Cursor cursor, char separator) {
        this.cursor = cursor;
        this.separator = separator;
        this.rows = CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(StringArrayHandler.of(), feed)
                .iterator();
    }

    /** The row that starts with the line that the cursor has just passed. A quoted cell takes it further. */
    Row read(String line) {
        int number = cursor.line();
        int index = cursor.index() - line.length();
        feed.start(line);
        try {
            String[] cells = rows.next();
            for (int column = 0; column < cells.length; column++) {
                cells[column] = Csv.plain(cells[column], separator);
            }
            return new Row(number, index, line, Arrays.asList(cells));
        } catch (CsvParseException e) {
            // Where the rows after it start cannot be known.
            throw new UnreadableException(
                    "The row in line " + number + " has a quote that is never closed, or text after"
                            + " a closing quote. Write a cell with a quote in it as \"Ann \"\"Ace\"\" Smith\".");
        }
    }

    /** Hands over one line at a time, so that the library takes no more than its row. */
    private final class Feed extends Reader {
        private String line = "";
        private int at;

        void start(String next) {
            line = next;
            at = 0;
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (at > line.length()) {
                if (cursor.atEnd()) {
                    return -1;
                } else if (cursor.next() == '\r' && !cursor.atEnd() && cursor.peek() == '\n') {
                    cursor.next();
                }
                start(cursor.takeLine());
            }
            int count = Math.min(length, line.length() - at);
            line.getChars(at, at + count, buffer, offset);
            if (count < length) {
                buffer[offset + count++] = '\n';
            }
            at += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
