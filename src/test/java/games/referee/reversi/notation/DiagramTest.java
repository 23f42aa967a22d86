package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Setup;
import games.referee.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramTest {

    private static final List<String> ROWS =
            List.of("b.......", "....w...", "..wwww..", "..wbww..", "..bbbwb.", ".b.bb.w.", "........", ".......b");

    static Stream<String> spellings() {
        String framed = IntStream.range(0, 8)
                .mapToObj(row -> (row + 1) + " " + cells(ROWS.get(row), " ") + " " + (row + 1))
                .collect(joining("\n", "  A B C D E F G H\n", "\n  A B C D E F G H"));
        return Stream.of(
                String.join("", ROWS),
                String.join("/", ROWS),
                String.join("|", ROWS),
                String.join("\r", ROWS),
                String.join("\r\n\r\n", ROWS),
                cells(String.join("", ROWS), " "),
                cells(String.join("", ROWS), "\n"),
                cells(String.join("", ROWS), " ").replaceFirst("w ", "w  "),
                rows(row -> cells(row, "\t"), "\n"),
                rows(row -> cells(row, " "), "  "),
                rows(row -> cells(row, "|"), " "),
                rows(row -> "| " + cells(row, " | ") + " |", "\n"),
                rows(row -> row.substring(0, 4) + " " + row.substring(4), "\n"),
                "abcdefgh\n" + String.join("\n", ROWS),
                framed,
                framed.replace('.', '-').replace('b', '*').replace('w', 'O'),
                String.join("\n", ROWS).replace('.', '_').replace('b', '●').replace('w', '○'),
                String.join("\n", ROWS).replace('b', 'x').replaceFirst("x", "X").replace('w', 'o'));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsEverySpelling(String text) {
        Setup diagram = Diagrams.read(text);
        assertThat(Diagrams.rows(diagram.board())).isEqualTo(ROWS);
        assertThat(diagram.toMove()).isNull();
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsASideToMoveAfterEverySpelling(String text) {
        assertThat(Diagrams.read(text + " O; A2:+38;").toMove()).isEqualTo(Color.WHITE);
        assertThat(Diagrams.read(text + "\nX\n").toMove()).isEqualTo(Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "White",
                "White (o) to play:",
                "**White** to move",
                "Turn: _White_",
                "`O` moves next",
                "Wit aan zet",
                "White to move\nLegal moves for Black: c3 e3",
                "Black: Ann\nWhite: Bo (to move)",
                "Puzzle 3: White to play and win"
            })
    void readsASideInWordsAboveOrBelow(String words) {
        assertThat(Diagrams.read(words + "\n" + String.join("\n", ROWS)).toMove())
                .isEqualTo(Color.WHITE);
        assertThat(Diagrams.read(String.join("\n", ROWS) + "\n" + words).toMove())
                .isEqualTo(Color.WHITE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Black: Ann\nWhite: Bo",
                "Black 12, White 14",
                "Who is to move?",
                "Whose turn",
                "Your turn",
                "Turn: 12",
                "X = black"
            })
    void passesOverTextThatGivesNobodyTheTurn(String words) {
        assertThat(Diagrams.read(String.join("\n", ROWS) + "\n" + words).toMove())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Black just played f6",
                "Di to move",
                "Player O, enter your move:",
                "Player 2 to move",
                "X passes",
                "Legal moves for White: c3 e3",
                "Possible moves (O): c3 e3",
                "Current player: 2",
                "Turn: -1",
                "To move: Di",
                "WTM",
                "White to move\nBlack to move"
            })
    void refusesTextThatLeavesTheTurnInDoubt(String words) {
        assertThatThrownBy(() -> Diagrams.read(String.join("\n", ROWS) + "\n" + words))
                .hasMessageContaining("the side to move");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%sw", "8 %s w", "[8 %s w]"})
    void readsASideStraightAfterTheCellsAndASizeBeforeThem(String form) {
        Setup diagram = Diagrams.read(form.replace("%s", String.join("", ROWS)));
        assertThat(Diagrams.rows(diagram.board())).isEqualTo(ROWS);
        assertThat(diagram.toMove()).isEqualTo(Color.WHITE);
    }

    @ParameterizedTest
    @CsvSource({
        "'', '\n'",
        "'', ' '",
        "'', /",
        "'', |",
        "' ', '\n'",
        "' ', /",
        "' ', '  '",
        "' ', '\t'",
        "|, '\n'",
        "|, ||"
    })
    void neverRunsAShortRowAndALongOneTogether(String betweenCells, String betweenRows) {
        List<String> uneven = new ArrayList<>(ROWS);
        uneven.set(2, "..wwww.");
        uneven.set(3, "...wbww..");
        String text = uneven.stream().map(row -> cells(row, betweenCells)).collect(joining(betweenRows));
        assertThatThrownBy(() -> Diagrams.read(text)).hasMessageContaining("row 3 has 7 cells");
    }

    static Stream<Arguments> faults() {
        String plain = String.join("\n", ROWS);
        String obf = String.join("", ROWS) + " X; A2:+38;";
        return Stream.of(
                Arguments.of("", "0 rows"),
                Arguments.of(plain.substring(9), "7 rows"),
                Arguments.of(plain + "\n........", "9 rows"),
                Arguments.of(plain + "w", "row 8 has 9 cells"),
                Arguments.of(rows(row -> cells(row, " "), "\n") + " w", "row 8 has 9 cells"),
                Arguments.of(String.join("", ROWS).substring(1), "63 cells"),
                Arguments.of(cells(String.join("", ROWS).substring(1), " ") + " X;", "63 cells"),
                Arguments.of(plain.replace("wbw", "w?w"), "'?' in row 4"),
                Arguments.of(plain.replace("wbw", "w*w"), "'b' (a1) and '*' (d4) stand for black"),
                Arguments.of("8 " + plain, "number 8 at row 1"),
                Arguments.of("h g f e d c b a\n" + plain, "'h'"),
                Arguments.of(plain + ";", "no side to move"),
                Arguments.of(obf + "\n" + obf, "one board at a time"),
                Arguments.of(obf + obf, "one board at a time"),
                Arguments.of(".".repeat(100_000), "more than one board"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFault(String text, String cause) {
        assertThatThrownBy(() -> Diagrams.read(text))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void eachStringOfAnArrayIsOneRow() {
        List<String> uneven = new ArrayList<>(ROWS);
        uneven.set(0, "........ ........");
        uneven.set(1, "/");
        assertThatThrownBy(() -> Diagrams.read(uneven)).hasMessageContaining("row 1 has 16 cells");
    }

    @Test
    void readsTheFfoPositionsWithTheirListedMoves() throws IOException {
        List<String> lines = Files.readAllLines(SharedData.path("records/fforum-40-59.obf"));
        assertThat(lines.stream().filter(line -> !line.isBlank())).hasSize(20).allSatisfy(line -> {
            Setup diagram = Diagrams.read(line);
            List<Square> listed = Pattern.compile("([A-H][1-8]):")
                    .matcher(line)
                    .results()
                    .map(move -> Square.named(move.group(1)).orElseThrow())
                    .toList();
            assertThat(new Position(diagram.board(), diagram.toMove()).legalMoves())
                    .containsExactlyInAnyOrderElementsOf(listed);
        });
    }

    private static String rows(UnaryOperator<String> spell, String separator) {
        return ROWS.stream().map(spell).collect(joining(separator));
    }

    private static String cells(String row, String separator) {
        return row.chars().mapToObj(Character::toString).collect(joining(separator));
    }
}
