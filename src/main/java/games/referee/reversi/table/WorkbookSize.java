package games.referee.reversi.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import games.referee.reversi.reading.Cursor;
import java.io.ByteArrayInputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * How much work a workbook asks of the library, which trusts what it reads. A few bytes can name a cell in the millionth
 * column, or a shared string that it would look for without end.
 */
final class WorkbookSize {
    private final Set<String> sheets = new HashSet<>();
    private long size;
    private long strings;
    private long lastString = -1;
    private long longestFormula;
    private long arrayFormulas;
    private long column;
    private boolean inAString;

    private WorkbookSize() {}

    /** In cells, empty ones included, and characters of formulas. */
    static long of(List<byte[]> parts) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        WorkbookSize counted = new WorkbookSize();
        for (byte[] part : parts) {
            try {
                XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(part));
                while (xml.hasNext()) {
                    if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                        counted.count(xml);
                    }
                }
            } catch (XMLStreamException noXml) {
                // It is a picture, or the library will not get past this place either.
            }
        }
        if (counted.lastString >= counted.strings) {
            throw new XMLStreamException("a cell has a text that the file lacks");
        }
        return counted.size;
    }

    private void count(XMLStreamReader xml) throws XMLStreamException {
        switch (xml.getLocalName()) {
            case "row" -> column = 0;
            case "c" -> {
                long own = columnOf(requireNonNullElse(xml.getAttributeValue(null, "r"), ""));
                size += 1 + Math.max(0, own - column) + arrayFormulas / 16;
                column = Math.max(column, own);
                inAString = "s".equals(xml.getAttributeValue(null, "t"));
            }
            case "v" -> {
                String index = inAString ? textOf(xml) : "";
                lastString = index.isEmpty() ? lastString : Math.max(lastString, Integer.parseInt(index));
            }
            case "f" -> {
                String type = xml.getAttributeValue(null, "t");
                arrayFormulas += "array".equals(type) ? 1 : 0;
                longestFormula = Math.max(longestFormula, textOf(xml).length());
                size += "shared".equals(type) ? longestFormula : 0;
            }
            case "si" -> strings++;
            case "sheet" ->
                once(xml.getAttributeValue(
                        "http://schemas.openxmlformats.org/officeDocument/2006/relationships", "id"));
            case "Relationship" -> {
                String type = requireNonNullElse(xml.getAttributeValue(null, "Type"), "");
                once(type.endsWith("/worksheet") ? xml.getAttributeValue(null, "Target") : null);
            }
            default -> {}
        }
    }

    private void once(@Nullable String sheet) {
        if (sheet != null && !sheets.add(sheet.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException("it lists a sheet twice");
        }
    }

    private static String textOf(XMLStreamReader xml) {
        try {
            return xml.getElementText();
        } catch (XMLStreamException e) {
            throw new IllegalArgumentException("a cell's value is no text", e);
        }
    }

    /** From 1, for an address such as {@code AB12}. */
    private static long columnOf(String address) {
        long column = 0;
        for (int at = 0; at < address.length() && column < Integer.MAX_VALUE; at++) {
            char c = address.charAt(at);
            column = Cursor.isDigit(c) || c == '$' ? column : 26 * column + Character.toUpperCase(c) - 'A' + 1;
        }
        return Math.abs(column);
    }
}
