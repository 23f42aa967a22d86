package games.referee.reversi.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.contract.SampleCases;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.notation.Writers;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Format;
import games.referee.support.Read;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    /** LibreOffice saved it. It has a title, dates, a formula, scores that became a time and a date, and a sheet of standings. */
    private static final byte[] CLUB = SampleCases.read("club.xlsx");

    private static final String SHEET = "xl/worksheets/sheet1.xml";

    @Test
    void everySheetWithGamesIsRead() {
        Read read = Read.of(CLUB);

        assertThat(read.file().format()).isEqualTo(Format.XLSX);
        assertThat(read.toString())
                .startsWith("[2026-03-01|1|Zoë|Bo|GAME|64-0] [2026-03-01|1|Cy|Di|37-27] [2026-03-08|2|Bo|Cy|UNREADABLE]"
                        + " [Ann|Di|33-31] [Ann|Bo|0-1 (forfeit)]");
        assertThat(read.entries())
                .map(entry -> entry.source().member() + ":" + entry.line())
                .containsExactly("March:4", "March:5", "March:7", "April:2", "April:3");
        assertThat(read.faults()).singleElement().asString().contains("line 7", "turned into a date");
    }

    @Test
    void aWorkbookMayBeInAZip() {
        assertThat(Read.of(Writers.zip(Map.of("club.xlsx", CLUB)))
                        .entries()
                        .get(0)
                        .source()
                        .member())
                .isEqualTo("club.xlsx/March");
    }

    @Test
    void aSheetWithoutAHeaderIsTypedText() {
        assertThat(Read.of(Writers.workbook(
                        List.of(List.of("Round 1"), List.of("Ann", "33-31", "Bo"), List.of("Cy - Di", Read.GAME)))))
                .hasToString("[1|Ann|Bo|33-31] [1|Cy|Di|GAME]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <row r="9"><c r="ZZZZZZ9"><v>1</v></c></row>                | unpacks to over
            <row r="2000000000"><c r="A1"><v>1</v></c></row>            | unpacks to over
            <row r="9"><c r="A9" t="s"><v>2000000000</v></c></row>      | a text that the file lacks
            <row r="9"><c r="A9" t="q"><v>1</v></c></row>               | workbook is damaged
            <row r="9"><c                                               | workbook is damaged
            """)
    void aFewBytesCannotAskForEndlessWork(String row, String cause) {
        assertThatThrownBy(() -> Read.of(with(SHEET, xml -> xml.replace("</sheetData>", row + "</sheetData>"))))
                .isInstanceOfAny(TooLargeException.class, UnreadableException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aLongTextInManyCellsCountsEachTime() {
        byte[] file = Writers.workbook(Collections.nCopies(200, List.of("x".repeat(10_000))));

        assertThatThrownBy(() -> Read.of(file)).isInstanceOf(TooLargeException.class);
    }

    @Test
    void anEntityIsNotExpanded() {
        byte[] file = with(
                "xl/sharedStrings.xml",
                xml -> xml.replace("<sst", "<!DOCTYPE sst [<!ENTITY e \"Ed\">]><sst")
                        .replace("Zoë", "&e;"));

        assertThatThrownBy(() -> Read.of(file)).isInstanceOf(UnreadableException.class);
    }

    private static byte[] with(String part, UnaryOperator<String> change) {
        Map<String, byte[]> parts = Writers.partsOf(CLUB);
        parts.put(part, change.apply(new String(parts.get(part), UTF_8)).getBytes(UTF_8));
        return Writers.zip(parts);
    }
}
