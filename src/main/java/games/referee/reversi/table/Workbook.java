package games.referee.reversi.table;

import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import games.referee.reversi.reading.UnreadableException;
import games.referee.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;

/** An {@code .xlsx} file, as the text that a spreadsheet would copy: a line for each row, and tabs between the cells. */
public final class Workbook {
    /** The part by which a zip is known to be a workbook. */
    public static final String MAIN_PART = "xl/workbook.xml";

    private static final Pattern NO_PART_OF_A_DATE =
            Pattern.compile("\"[^\"]*+\"|\\\\.|\\[(?![hH]+])[^\\[\\]]*+]|(?i:general)");
    private static final int SECONDS_IN_A_DAY = 86_400;

    /** Its cost is its share of the room. */
    public record Sheet(String name, String text, int cost) {}

    private final Map<String, Shown> byFormat = new HashMap<>();
    private long room;

    private enum Shown {
        AS_IT_IS,
        AS_A_DATE,
        AS_A_TIME
    }

    private Workbook(int room) {
        this.room = room;
    }

    /**
     * Its sheets, or nothing if they take more than so many characters or cells.
     *
     * @param parts the files in it, unpacked
     */
    public static Optional<List<Sheet>> read(byte[] file, List<byte[]> parts, int room) {
        try {
            return new Workbook(room).read(file, WorkbookSize.of(parts));
        } catch (IOException | XMLStreamException | RuntimeException e) {
            // The library meets damage with all kinds of exception.
            throw new UnreadableException("The workbook is damaged: " + Text.excerpt(String.valueOf(e.getMessage()), 80)
                    + ". Open it, and save it again as .xlsx or as CSV.");
        }
    }

    private Optional<List<Sheet>> read(byte[] file, long size) throws IOException {
        long before = room;
        room -= size;
        if (room < 0) {
            return Optional.empty();
        }
        List<Sheet> sheets = new ArrayList<>();
        try (ReadableWorkbook book =
                new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(true, true))) {
            for (var sheet : book.getSheets().toList()) {
                try (var rows = sheet.openStream()) {
                    String text = textOf(rows.iterator());
                    sheets.add(
                            new Sheet(Text.excerpt(String.valueOf(sheet.getName()), 100), text, (int) (before - room)));
                    before = room;
                }
            }
        }
        return Optional.of(sheets).filter(any -> room >= 0);
    }

    private String textOf(Iterator<org.dhatim.fastexcel.reader.Row> rows) throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator('\t')
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text)) {
            for (int line = 1; rows.hasNext() && room >= 0; line++) {
                var row = rows.next();
                for (; line < row.getRowNum() && --room >= 0; line++) {
                    text.write('\n');
                }
                List<String> cells = new ArrayList<>();
                for (int column = 0; column < row.getCellCount() && room >= 0; column++) {
                    Cell cell = row.getCell(column);
                    String value = cell == null ? "" : textOf(cell);
                    room -= value.length();
                    if (!value.isEmpty()) {
                        cells.addAll(Collections.nCopies(column - cells.size(), ""));
                        cells.add(value);
                    }
                }
                writer.writeRecord(cells);
            }
        }
        return text.toString();
    }

    /** On one line, so that lines have the numbers of their rows. */
    private String textOf(Cell cell) {
        String raw = cell.getRawValue();
        if (raw == null) {
            // A formula that no program has worked out must not pass for an empty cell.
            return cell.getFormula() == null ? "" : "=" + Text.excerpt(cell.getFormula(), 40);
        }
        Shown shown = cell.getValue() instanceof BigDecimal ? shownOf(cell) : Shown.AS_IT_IS;
        if (shown == Shown.AS_IT_IS) {
            char[] text = cell.getType() == CellType.BOOLEAN ? cell.getText().toCharArray() : raw.toCharArray();
            for (int at = 0; at < text.length; at++) {
                text[at] = Text.isLineEnd(text[at]) ? ' ' : text[at];
            }
            return new String(text);
        }
        long seconds = Math.round(Double.parseDouble(raw) * SECONDS_IN_A_DAY);
        // A score such as 37:27 is taken for so many hours and minutes.
        return shown == Shown.AS_A_TIME
                ? seconds / 3600 + ":" + seconds / 600 % 6 + seconds / 60 % 10 + ":" + seconds / 10 % 6 + seconds % 10
                : cell.asDate().toLocalDate().toString();
    }

    private Shown shownOf(Cell cell) {
        int id = requireNonNullElse(cell.getDataFormatId(), 0);
        // The standard leaves the dates of East Asia to each locale.
        if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) {
            return Shown.AS_A_DATE;
        }
        return byFormat.computeIfAbsent(requireNonNullElse(cell.getDataFormatString(), ""), format -> {
            String codes = NO_PART_OF_A_DATE.matcher(format).replaceAll("").toLowerCase(Locale.ROOT);
            return codes.contains("d") || codes.contains("y")
                    ? Shown.AS_A_DATE
                    : codes.contains("h") || codes.contains("s") ? Shown.AS_A_TIME : Shown.AS_IT_IS;
        });
    }
}
