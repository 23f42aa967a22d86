package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.contract.CommandDoor;
import games.referee.contract.Contract;
import games.referee.contract.ReconstructCases;
import games.referee.reversi.RandomGames;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final String HARD_BOARD = ReconstructCases.UNDECIDED;

    @TestFactory
    Stream<DynamicNode> contract() {
        return Contract.WHOLE.at(new CommandDoor(CLI));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rpsl round                                   | did you mean rpsls?
            reversi replya                               | did you mean replay?
            reversi chess                                | there are turn, replay, audit
            reversi reconstruct --budgetMs 5             | did you mean --budget-ms?
            reversi reconstruct --budget 5               | did you mean --budget-ms?
            reversi replay --include-step                | did you mean --include-steps?
            rpsls round --lang                           | --lang needs a value: en or nl
            rpsls round --player1 --player2 rock         | --player1 needs a value
            rpsls round --lang en --lang=nl              | --lang has two values
            rpsls round rock paper                       | takes one file, but found 'rock' and 'paper'
            rpsls round missing.txt                      | missing.txt: No such file
            rpsls round .                                | directory
            rpsls                                        | Usage: referee rpsls <op>
            serv                                         | did you mean serve?
            serve --port 70000                           | --port must be
            serve 9000                                   | takes only flags
            reversi replay                               | Standard input is empty
            reversi picture                              | Standard input is empty
            reversi evaluate --level 1 --games 1-        | Standard input is empty
            """)
    void wrongUsageNamesItsCause(String words, String cause) {
        Cli.Result result = CLI.run(words, "");
        assertThat(result.err()).contains(cause);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rpsls round --player1 Spock --player2=paper           | "winner":"player2"
            rpsls rules --lang nl                                 | schaar snijdt blad
            reversi replay --include-steps --moves f5             | "flipped":["e5"]
            reversi replay --include-steps false --moves f5       | "steps":null
            reversi turn --board ---------------------------OX------XO--------------------------- | "toMove":"black"
            """)
    void aFlagThatGivesTheInputLeavesStandardInputUnread(String words, String part) {
        assertThat(CLI.run(words, "not for this command").out()).contains(part);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", " \r\n\n"})
    void anEmptyFileIsNotTheStandardStart(String content, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("empty"), content);

        Cli.Result result = CLI.run(List.of("reversi", "replay", file.toString()), new byte[0]);

        assertThat(result.out() + result.err()).isEqualTo("referee: The file is empty.\n");
        assertThat(result.status()).isEqualTo(2);
        assertThat(CLI.run("reversi replay", "{}").out()).contains("\"toMove\":\"black\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reversi evaluate --budget-ms 0      | f5                | --budget-ms must be
            reversi evaluate --budget-ms 0      | {"moves": "f5"}   | --budget-ms must be
            reversi evaluate                    | {"budgetMs": 0}   | budgetMs must be
            reversi convert                     | f5                | --to is missing
            reversi convert                     | {"text": "f5"}    | to is missing
            reversi replay --to-move white      | f5                | --to-move says who is due on --board,
            reversi review --level 1 --games x  | f5                | --games has 'x'
            reversi repair --finished no        | f5                | --finished must be true or false
            rpsls play                          | 'brick '          | Found 'brick' where
            reversi review --jobs 0             | f5                | --jobs must be
            reversi gtp --level 11              | name              | --level must be
            reversi turn --black-name Ann       | oda bw            | --black-name is 'Ann'
            rpsls round --player1 rock          | ''                | --player2 is missing
            """)
    void aRefusalNamesAFieldAsItWasOrWouldBeGiven(String words, String input, String start) {
        assertThat(CLI.run(words, input).err()).startsWith("referee: " + start);
    }

    @Test
    void helpListsEveryOperationAndField() {
        for (Route route : Judge.routes()) {
            String function = route.function().name();
            assertThat(CLI.run("--help", "").out()).contains("  " + route.name() + " ", "Example");
            assertThat(CLI.run(function + " -h", "").out()).contains("  " + route.name() + " ", "Example");
            if (route.operation() != null) {
                String help =
                        CLI.run(function + " " + route.name() + " --help", "").out();
                assertThat(route.operation().request().fields()).allSatisfy(field -> {
                    assertThat(help.replace("-", "")).containsIgnoringCase("  " + field.name() + " ");
                    assertThat(field.meaning()).isNotEmpty();
                });
            }
        }
    }

    @Test
    void anAuditPrintsEveryFaultOfEveryFileAndThenTheTotals(@TempDir Path folder) throws IOException {
        Path few = Files.writeString(folder.resolve("few\033.txt"), "f5\n\nf5f5\n");
        Path many = Files.writeString(folder.resolve("many.txt"), "f5a1\n".repeat(1_500));

        Cli.Result result = CLI.run(List.of("reversi", "audit", few.toString(), many.toString()), new byte[0]);

        assertThat(result.out().lines())
                .hasSize(1_502)
                .startsWith(
                        folder
                                + "/few<U+001B>.txt:3: game 2: Move 2, f5, is illegal: the square is taken; white can play d6, f4, f6.")
                .endsWith("1502 games, 1501 faults, 1 unfinished game, 0 skipped lines");
        assertThat(result.status()).isOne();
    }

    @Test
    void gamesAreIndexedAcrossFiles(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("two.txt"), "f5\nf5f6\n").toString();

        Cli.Result result = CLI.run(List.of("reversi", "audit", "--include-games", file, file), new byte[0]);

        assertThat(result.out().lines()).hasSize(2).last().asString().contains("\"games\":[{\"game\":1,\"index\":3,");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "audit",
                "replay",
                "evaluate --level 1",
                "review --budget-ms 10",
                "repair",
                "picture",
                "convert --to sgf"
            })
    void everyOperationOnGamesCanBeToldTheirFormat(String operation) {
        assertThat(CLI.run("reversi " + operation + " --from pgn", "1. f5 d6").status())
                .isZero();
        assertThat(CLI.run("reversi " + operation + " --from ggf", "1. f5 d6").err())
                .contains("to be read as ggf");
    }

    @Test
    void aRefusedFileKeepsNoOtherFromItsAudit(@TempDir Path folder) throws IOException {
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear club");

        Cli.Result result = CLI.run(List.of("reversi", "audit", letter.toString(), "-"), "f5".getBytes(UTF_8));

        assertThat(result.err()).startsWith("referee: " + letter + ": ");
        assertThat(result.out()).isEqualTo("1 game, 0 faults, 1 unfinished game, 0 skipped lines\n");
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void lambdasLimitsDoNotApplyButItsOwnDoes(@TempDir Path folder) throws IOException {
        assertThat(CLI.run("rpsls round", "rock rock" + " ".repeat(5 << 20)).out())
                .isEqualTo("draw\n");
        String games = Trees.array("{\"moves\": \"" + RandomGames.whole(1).transcript() + "\"}", 1_000);
        assertThat(CLI.run("reversi replay --include-steps", games).bytes()).hasSizeGreaterThan(6 << 20);

        Path huge = folder.resolve("huge");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((256 << 20) + 1);
        }
        assertThat(CLI.run(List.of("reversi", "audit", huge.toString()), new byte[0])
                        .err())
                .contains("over 256 MiB")
                .doesNotContain("command line");
    }

    @Test
    void progressShowsOnATerminalAndOnlyThere() {
        String search = "reversi reconstruct --budget-ms 1500";
        assertThat(Cli.inThisProcess(true, Map.of()).run(search, HARD_BOARD).err())
                .contains("working")
                .endsWith("\r\033[K");
        assertThat(CLI.run(search, HARD_BOARD).err()).isEmpty();
    }

    @Test
    void onlyASearchReadsTheBudgetSetting() {
        Cli misconfigured = Cli.inThisProcess(false, Map.of("referee.max-budget-ms", "soon"));
        assertThat(misconfigured.run("rpsls round", "rock rock").out()).isEqualTo("draw\n");
        assertThat(misconfigured.run("reversi reconstruct", HARD_BOARD).err())
                .contains("REFEREE_MAX_BUDGET_MS", "'soon'");
    }

    @Test
    void theSettingCapsEachItemOfAnArrayOnItsOwn() {
        Cli capped = Cli.inThisProcess(false, Map.of("referee.max-budget-ms", "300"));
        String easy = "{\"board\": \"" + "........".repeat(3) + "...wb......bbb.." + "........".repeat(3) + "\"}";
        String hard = "{\"board\": \"" + HARD_BOARD + "\"}";

        Trees.assertHolds(
                Trees.parse(
                        capped.run("reversi reconstruct --budget-ms 3600000 --jobs 1", "[" + hard + "," + easy + "]")
                                .out()),
                Trees.literal(
                        "[{reachability: 'unknown', cutShort: true}, {reachability: 'reachable', cutShort: false}]"),
                "answers");
    }
}
