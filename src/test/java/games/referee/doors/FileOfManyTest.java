package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.Writers;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** At the command line, a file of many is many requests. */
class FileOfManyTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final List<Game> GAMES =
            LongStream.range(0, 12).mapToObj(RandomGames::whole).toList();
    private static final String TRANSCRIPTS =
            GAMES.stream().map(game -> game.transcript() + "\n").collect(joining());
    private static final String START = "---------------------------OX------XO--------------------------- X;";

    private static final String SEASON = """
            Black,White,Score,Moves
            Ann,Bo,64-0,e6f4e3f6g5d6e7f5c5
            bo,Cy,64-0,e6f4e3f6g5d8e7f5c5
            Cy,Ann,0-64,e6f4e3f6g5d6e7f5c5
            Di,Ann,1-0 (forfeit),
            Cy,Bo,1/2-1/2,f5d6c3
            """;

    @ParameterizedTest
    @ValueSource(strings = {"replay --include-steps", "evaluate --level 4 --seed 2", "review --level 5", "repair"})
    void eachLineIsTheAnswerThatItsGameGetsAlone(String command) {
        List<JsonNode> lines = linesOf(CLI.run("reversi " + command, TRANSCRIPTS));

        assertThat(lines).hasSameSizeAs(GAMES);
        for (int index = 1; index <= GAMES.size(); index++) {
            String line = command.startsWith("evaluate") ? "inputLine" : "line";
            ObjectNode expected =
                    (ObjectNode) Trees.literal("{file: null, %s: %d, game: %<d, index: %<d}".formatted(line, index));
            expected.setAll((ObjectNode) Trees.parse(
                    CLI.run("reversi " + command, GAMES.get(index - 1).transcript())
                            .out()));
            assertThat((Object) lines.get(index - 1)).isEqualTo(expected);
        }
    }

    @Test
    void withALevelTheOutputDoesNotDependOnTheJobs() {
        assertThat(CLI.run("reversi review --level 7 --jobs 5", TRANSCRIPTS).out())
                .hasLineCount(GAMES.size())
                .isEqualTo(CLI.run("reversi review --level 7 --jobs 1", TRANSCRIPTS)
                        .out());
    }

    @Test
    void turnAndReconstructTakeTheEndOfEachGame() {
        String games = "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8\nf5d6\n";

        assertLines(
                CLI.run("reversi turn", games),
                0,
                "{toMove: 'black', passingColor: 'white', basis: 'record'}, {toMove: 'black'}");
        assertLines(
                CLI.run("reversi reconstruct --budget-ms 60000", games),
                0,
                "{reachability: 'reachable', toMove: 'black'}, {reachability: 'reachable'}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"turn", "replay", "evaluate --level 1", "reconstruct --budget-ms 60000"})
    void aBadBoardSpoilsNoOther(String command) {
        String boards =
                "% Problems\r\n" + START + " A2:+38; C7:+36;\r\n\r\n" + START.substring(1) + "\r\n" + START + "\r\n";

        assertLines(
                CLI.run("reversi " + command, boards),
                1,
                "{game: 1, toMove: 'black'}, {game: 2, line: 4, error: {code: 'unreadable', detail: '~cells'}}, {index: 3, toMove: 'black'}");
    }

    @Test
    void everyOperationTakesJsonLinesInAnyEncoding() {
        for (Route route : Judge.routes()) {
            String request = route.operation() == null
                    ? Trees.parse(route.example()).get(0).toString()
                    : route.example();
            String lines = "{\"broken\": \r\n" + request + "\r\n\r\n" + request + "\r\n";

            Cli.Result result = CLI.run(
                    List.of(route.function().name(), route.name(), "-"), lines.getBytes(StandardCharsets.UTF_16));

            assertLines(result, 1, "{line: 1, error: {code: 'malformed-json'}}, {index: 2}, {index: 3}");
            assertThat(result.out()).as(route.path()).containsOnlyOnce("\"error\"");
        }
    }

    @Test
    void severalFilesAreOneInput(@TempDir Path folder) throws IOException {
        Path one = Files.writeString(folder.resolve("one.txt"), "Ann - Bo\nf5 d6\nc3");
        Path zip = Files.write(folder.resolve("two.zip"), Writers.zip(Map.of("a.txt", "f5\nf5a1".getBytes(UTF_8))));
        Path array = Files.writeString(folder.resolve("array.json"), "[{\"moves\": \"f5f4\"}]");
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear club");

        Cli.Result result = CLI.run("reversi replay %s %s missing.txt %s %s".formatted(one, zip, array, letter), "");

        assertThat(result.err()).startsWith("referee: missing.txt: No such file");
        assertLines(result, 2, """
                {file: '%s', game: 1, line: 2, index: 1, moves: 'f5d6c3'}, {file: '%s/a.txt', game: 1, index: 2},
                {game: 2, line: 2, index: 3, error: {move: 'a1'}}, {index: 4, moves: 'f5f4'}, {index: 5, error: {code: 'unreadable'}}""".formatted(one, zip));
        assertLines(CLI.run("reversi replay --player bo %s %s".formatted(zip, one), ""), 0, "{index: 3}");
        assertLines(
                CLI.run("reversi replay --games 2,4- %s %s %s".formatted(one, zip, array), ""),
                0,
                "{index: 2}, {index: 4}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            replay | f5d6\\nc3d3\\nc4
            replay | Black,White,Moves\\nAnn,Bo,f5d6
            replay | {\\n"moves": "f5"\\n}
            repair | e6f4\\ne3f6g5\\nd8e7f5c5
            turn   | ---------------------------OX------XO--------------------------- X; D3:+0; C4:+0;
            """)
    void whatIsOneItemStaysOne(String op, String input) {
        Cli.Result result = CLI.run("reversi " + op, input.replace("\\n", "\n"));

        assertThat(result.out()).hasLineCount(1).doesNotContain("\"index\"");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aGameWithoutMovesKeepsItsIndexAndIsPassedOver() {
        Cli.Result result = CLI.run("reversi replay", "Ann 33-31 Bo\nCy - Bye\nBo - Cy: f5d6");

        assertThat(result.out()).hasLineCount(1).contains("\"index\":3", "\"moves\":\"f5d6\"");
        assertThat(result.err()).isEqualTo("stdin: 2 games have no moves, and are passed over.\n");
        assertThat(result.status()).isZero();
    }

    @Test
    void boardsInAnotherCharsetAreDecodedOnce(@TempDir Path folder) throws IOException {
        String boards = (START.replace('X', '●').replace('O', '○') + "\n").repeat(2);
        Path file = Files.writeString(folder.resolve("boards.txt"), boards, Charset.forName("shift_jis"));

        assertThat(CLI.run("reversi turn --encoding shift_jis " + file, "").out())
                .hasLineCount(2)
                .doesNotContain("error");
    }

    @Test
    void anotherSitesJsonLinesGetOneRefusal() {
        Cli.Result result = CLI.run("reversi replay", "{\"id\": 1, \"moves\": \"f5\"}\n".repeat(3));

        assertThat(result.out()).isEmpty();
        assertThat(result.err()).hasLineCount(1).contains("For a file of games, send transcripts");
    }

    @Test
    void theSummaryAddsUpTheReviewsOfEachPlayer() {
        String season = SEASON.replace("d8", "d6");
        List<JsonNode> reviews = linesOf(CLI.run("reversi review --level 6", season));
        int lossOfBo = Stream.of(
                        reviews.get(0).get("white"),
                        reviews.get(1).get("black"),
                        reviews.get(3).get("white"))
                .mapToInt(side -> side.get("loss").intValue())
                .sum();

        Cli.Result result = CLI.run("reversi review --level 6 --summary", season);

        assertThat(result.out().replaceAll("  +", "|").lines())
                .hasSize(5)
                .startsWith("Player|Games|Points|Mean loss|Mean exact loss|Reviewed|Opening|Middle|End|Worst move")
                .anyMatch(row -> row.startsWith(
                        "Bo|3|1.5|%.1f|0.0|3|".formatted(lossOfBo / 3.0).replace(',', '.')))
                .contains("Di|1|1.0|-|-|0|-|-|-|-")
                .element(1)
                .asString()
                .startsWith("Ann|3|2.0|");
        assertThat(result.err()).contains("game 3: The recorded result is 0-64", "The recorded result counts");
    }

    @Test
    void aGameThatCannotBeReviewedIsNamedAndLeftOut() {
        Cli.Result result = CLI.run("reversi review --level 2 --to pgn --player BO", SEASON);

        assertThat(result.out().lines().filter(line -> line.startsWith("[Black")))
                .containsExactly("[Black \"Ann\"]", "[Black \"Cy\"]");
        assertThat(result.err()).startsWith("stdin:3: game 2 is left out: Move 6, d8, is illegal");
        assertThat(result.status()).isOne();
    }

    @Test
    void convertNamesTheGamesThatItSkips() {
        Cli.Result result = CLI.run("reversi convert --to pgn --skip-faulty", SEASON);

        assertThat(result.err().lines())
                .map(line -> line.split(": ", 3)[1])
                .containsExactly("game 2 is left out", "game 3 is left out");
        assertThat(result.status()).isZero();
        assertThat(CLI.run("reversi convert --to pgn", SEASON).err()).contains("With --skip-faulty");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            review --level 11           | level must be a whole number from 1 to 10
            review --budget-ms 3600001  | from 1 to 3600000
            review --summary --to pgn   | give one of the two
            review --jobs 0             | jobs must be
            replay --games 13-          | the last game is number 12
            replay --player Ann         | none has names
            replay --summary            | There is no flag
            """)
    void aWrongFlagIsRefusedOnce(String command, String cause) {
        Cli.Result result = CLI.run("reversi " + command, TRANSCRIPTS);

        assertThat(result.err()).contains(cause).hasLineCount(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void aBinaryFileThatIsCutShortSaysSo() {
        byte[] wthor = Arrays.copyOf(Writers.wthor(GAMES), 100);
        byte[] zip = Arrays.copyOf(Writers.zip(Map.of("games.wtb", wthor)), 60);

        assertLines(
                CLI.run(List.of("reversi", "turn"), wthor),
                1,
                "{line: null, gameOver: true}, {error: {detail: '~truncated'}}");
        assertThat(CLI.run(List.of("reversi", "review"), zip).err()).contains("The zip is cut short");
    }

    @Test
    void anEmptyFileIsNoSeason() {
        Cli.Result result = CLI.run("reversi review --summary", "");

        assertThat(result.out() + result.err())
                .startsWith("referee: stdin: Standard input is empty.")
                .hasLineCount(1);
    }

    @Test
    void progressCountsTheItemsOnATerminalAndOnlyThere() {
        String command = "reversi evaluate --budget-ms 600 --jobs 1 --games 2-";
        String games = "f5\nf5d6\nf5f6\nf5f4\n";

        assertThat(Cli.inThisProcess(true, Map.of()).run(command, games).err())
                .contains(" of 3 done, about ")
                .doesNotContain("\n");
        assertThat(CLI.run(command, games).err()).isEmpty();
    }

    private static List<JsonNode> linesOf(Cli.Result result) {
        return result.out().lines().map(Trees::parse).toList();
    }

    private static void assertLines(Cli.Result result, int status, String lines) {
        Trees.assertHolds(
                Trees.parse("[" + String.join(",", result.out().lines().toList()) + "]"),
                Trees.literal("[" + lines + "]"),
                result.out() + result.err());
        assertThat(result.status()).isEqualTo(status);
    }
}
