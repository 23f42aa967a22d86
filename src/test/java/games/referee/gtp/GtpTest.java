package games.referee.gtp;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.RandomGames;
import games.referee.support.Allocation;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());

    /** After these, black has to pass. */
    private static final String BLACK_IS_STUCK =
            "play b d3;play w c3;play b b3;play w b2;play b f5;play w a3;play b a1;play w c1;";

    @Test
    void readsLinesAsTheSpecificationSays() {
        assertThat(CLI.run(
                        "reversi gtp",
                        "\uFEFFprotocol_version\r\n\n  # a comment\n7\tna\u0001me # who\n8 nom\n9\nquit\nname\n"))
                .matches(result -> result.status() == 0)
                .extracting(Cli.Result::out)
                .isEqualTo("= 2\n\n=7 Referee\n\n?8 unknown command\n\n?9 unknown command\n\n= \n\n");
    }

    @Test
    void aCarriageReturnEndsNoCommand() {
        assertThat(CLI.run("reversi gtp", "na\rme\nname # not\rquit\n").out()).isEqualTo("= Referee\n\n".repeat(2));
    }

    @Test
    void passesAfterTheEndCostTheSameHoweverManyAndCanBeTakenBack() {
        String game = "play b e6;play w f4;play b e3;play w f6;play b g5;play w d6;play b e7;play w f5;play b c5;";
        String pass = "play w pass;";
        long few = Allocation.of(() -> run("", game + pass.repeat(2_000)));

        assertThat(Allocation.of(() -> run("", game + pass.repeat(8_000)))).isLessThan(5 * few);
        assertThat(last(game + pass + pass + "undo;undo;final_score")).isEqualTo("= B+64");
        assertThat(last(game + pass + pass + "undo;undo;undo;final_score")).startsWith("?");
    }

    @Test
    void knowsTheCommandsThatItLists() {
        List<String> listed = last("list_commands").substring(2).lines().toList();

        assertThat(listed)
                .contains("protocol_version", "name", "version", "known_command", "list_commands", "quit")
                .contains("boardsize", "clear_board", "komi", "play", "genmove", "undo", "time_settings", "time_left")
                .allMatch(name -> last("known_command " + name).equals("= true"));
        assertThat(last("known_command loadsgf")).isEqualTo("= false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play white a1          | illegal move      | it flips nothing; white can play
            play white f5          | illegal move      | the square is taken
            play black f6          | illegal move      | white is to move
            play white pass        | illegal move      | may not pass
            play black pass        | illegal move      | white is to move
            genmove black          | illegal move      | white's turn
            play white i9          | syntax error      | from a1 to h8
            play red f6            | syntax error      | found 'red'
            play f6                | syntax error      | "play COLOR MOVE"
            play white f6 d6       | syntax error      | "play COLOR MOVE"
            boardsize 19           | unacceptable size | 8 by 8
            boardsize eight        | syntax error      | a number
            komi NaN               | syntax error      | a number
            time_left white 5 -1   | syntax error      | 0 or more
            time_settings -1 0 0   | syntax error      | 0 seconds or more
            set_game Go            | unsupported game  | plays Othello
            final_score            | cannot score      | not over
            PLAY white f6          | unknown command   | list_commands
            """)
    void aWrongCommandGetsTheProtocolsErrorAndChangesNothing(String command, String error, String cause) {
        Cli.Result result = run("", "play B F5;showboard;" + command + ";showboard;undo;undo");
        List<String> responses = responsesOf(result);

        assertThat(responses.subList(2, 6)).containsExactly("? " + error, responses.get(1), "=", "? cannot undo");
        assertThat(result.err()).contains(cause);
    }

    @Test
    void aUsersTextStaysText() {
        assertThat(run("", "\u001b[2Jboom\u202e").err()).contains("boom").doesNotContain("\u001b", "\u202e");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play w e3                         | =
            play b pass;play w e3             | =
            genmove b                         | = pass
            genmove b;play w e3               | =
            play b pass;play b pass           | ? illegal move
            play w pass                       | ? illegal move
            play b pass;undo;play b pass      | =
            play b pass;undo;undo;play w c1   | =
            play w e3;undo;genmove b          | = pass
            """)
    void aPassMayBeSentOrLeftOut(String commands, String response) {
        assertThat(last(BLACK_IS_STUCK + commands)).isEqualTo(response);
    }

    @Property(seed = "34", tries = 40)
    void aWholeGameIsScoredAndCanBeTakenBack(@ForAll long seed, @ForAll boolean withPasses) {
        Game game = RandomGames.whole(seed);
        List<Move> moves = game.movesWithPasses().stream()
                .filter(move -> withPasses || !move.isPass())
                .toList();
        String played = moves.stream()
                .map(move -> "play " + move.color() + " " + move + ";")
                .collect(joining());
        int margin = game.end().board().discCount().withEmptySquares().margin();

        assertThat(last(played + "final_score"))
                .isEqualTo(margin == 0 ? "= 0" : margin > 0 ? "= B+" + margin : "= W+" + -margin);
        assertThat(last(played + "genmove w;genmove b")).isEqualTo("= pass");
        assertThat(last(played + "undo;".repeat(moves.size()) + "showboard")).isEqualTo(last("showboard"));
    }

    @Test
    void aLevelPlaysWhatEvaluateDoes() {
        for (int seed = 0; seed < 5; seed++) {
            String flags = " --level 2 --seed " + seed;
            String move = Trees.parse(
                            CLI.run("reversi evaluate --moves f5d6" + flags, "").out())
                    .get("move")
                    .asText();

            assertThat(responsesOf(run(flags, "play b f5;play w d6;reg_genmove b;genmove b;undo;play b " + move)))
                    .containsExactly("=", "=", "= " + move, "= " + move, "=", "=");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --budget-ms 1 | time_settings 600 0 0                   | true
                          | time_settings 600 0 0;time_left b -1 0  | true
                          | time_settings 600 0 0;time_left w 0 0   | false
                          | time_left b 0.002 0                     | true
                          | time_settings 0 1 0;time_left b 0 0     | false
                          | time_settings 36000 0 0;time_left b 0 0;clear_board | false
            """)
    void saysWhenTheClockCutsALevelShort(String flags, String commands, boolean cutShort) {
        Cli.Result result = run(" --level 10 " + (flags == null ? "" : flags), commands + ";genmove b");

        assertThat(responsesOf(result)).last().asString().matches("= [c-f][3-6]");
        assertThat(result.err().contains("cut short")).isEqualTo(cutShort);
    }

    @ParameterizedTest
    @CsvSource(nullValues = "-", textBlock = """
            -,    -,    -,     1000
            5,    -,    -,     9000
            -,    -,    4000,  4000
            -,    -,    20000, 9000
            -,    300,  4000,  300
            5,    300,  100,   100
            -,    -,    0,     1
            """)
    void aMoveTakesTheLeastOfFlagClockAndCap(Integer level, Integer flag, Long clock, int millis) {
        assertThat(new Player(level, null, flag)
                        .millisFor(clock == null ? OptionalLong.empty() : OptionalLong.of(clock), 9000))
                .isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "300, 0, 0", "0, 1, 1", "0, 10, 5", "20, 3, 10", "60, 30, 1"})
    void aSideThatTakesAllItIsAllowedNeverLosesOnTimeAndUsesMostOfIt(int main, int period, int moves) {
        Clock clock = Clock.atTheStartOf(new TimeControl(1000L * main, 1000L * period, moves));
        long used = 0;
        for (int empties = 60; empties > 0; empties -= 2) {
            long spent = clock.allowance(empties);
            assertThat(spent).isLessThan(clock.millis() + (clock.moves() == 0 ? 1000L * period : 0));
            used += spent;
            clock = clock.afterAMoveOf(spent);
        }
        assertThat(used).isGreaterThanOrEqualTo(450L * (main + (moves == 0 ? 0 : period * (30L / moves - 1))));
    }

    @ParameterizedTest
    @CsvSource({"1000, 0, 250", "0, 0, 0", "2000, 0, 2000", "1000, 3, 1000"})
    void aReportCorrectsTheClockUnlessItIsOnlyRoundedUp(long reported, int moves, long millis) {
        assertThat(new Clock(new TimeControl(5000, 1000, 3), 250, 0)
                        .correctedTo(reported, moves)
                        .millis())
                .isEqualTo(millis);
    }

    @Test
    void wrongFlagsAreRefusedAndHelpListsTheRightOnes() {
        assertThat(Stream.of("--level 11", "--levl 3", "moves.txt", "--json")
                        .map(flags -> CLI.run("reversi gtp " + flags, "name\n")))
                .allMatch(result -> result.status() == 2 && result.out().isEmpty());
        assertThat(CLI.run("reversi gtp --help", "").out()).contains("--level", "--seed", "--budget-ms");
        assertThat(CLI.run("gtp", "").err()).contains("did you mean reversi gtp?");
        assertThat(CLI.run("evaluate", "").err()).contains("did you mean reversi evaluate?");
        assertThat(CLI.run("reversi gpt", "").err()).contains("did you mean gtp?");
        assertThat(CLI.run("reversi --help", "").out()).contains("gtp");
        assertThat(CLI.run("rpsls gtp", "").status()).isEqualTo(2);
    }

    private static String last(String commands) {
        List<String> responses = responsesOf(run("", commands));
        return responses.get(responses.size() - 1);
    }

    private static Cli.Result run(String flags, String commands) {
        return CLI.run("reversi gtp" + flags, commands.replace(';', '\n'));
    }

    private static List<String> responsesOf(Cli.Result result) {
        return Stream.of(result.out().split("\n\n")).map(String::strip).toList();
    }
}
