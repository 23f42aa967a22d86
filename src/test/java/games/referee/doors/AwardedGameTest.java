package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.notation.Export;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that was resigned or lost on time keeps its winner from the typed file to the points. */
class AwardedGameTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final String WON_BY_BLACK = "e6f4e3f6g5d6e7f5c5";
    private static final String UNFINISHED = "f5d6c3d3c4";

    @ParameterizedTest
    @EnumSource(Export.class)
    void aGameThatWasLostOnTimeStaysLostInEveryFormat(Export format) {
        for (String game : List.of(
                row("Ann lost on time", "%s"),
                row("0-1 (lost on time)", "%s"),
                row("64-0 (Ann lost on time)", "%s"),
                "Ann - Bo: %s 0-1 on time",
                "Ann - Bo: %s 64-0 (Ann lost on time)",
                "Ann - Bo\n%s\nResult: Black lost on time",
                "Ann - Bo\n%s 0-1\nResult: Black lost on time",
                "Ann - Bo\n%s\n64-0\nAnn lost on time",
                "Ann - Bo\n%s\nResult: lost on time\nWinner: Bo",
                "[Result \"Black lost on time\"] 1. %s 0-1",
                "[Result \"0-1\"] [Termination \"Time forfeit\"] 1. %s 0-1")) {
            Cli.Result mended = CLI.run("reversi repair --to " + format, game.formatted(WON_BY_BLACK));
            String asSgf = CLI.run("reversi convert --to sgf", mended.out()).out();

            assertThat(mended.err()).as(game).isEmpty();
            assertThat(asSgf).as(game + "\n" + mended.out()).contains("RE[W+T]");
            assertReviewHolds(mended.out(), "{white: {points: 1.0}}");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0-1 (Ann resigned)",
                "0-1 (Ann lost on time)",
                "0-1 (on time)",
                "Ann resigned",
                "1-0 (Ann resigned)"
            })
    void theResultIsReportedAsItWasTyped(String result) {
        Cli.Result audit = CLI.run("reversi audit --json", "Ann - Bo: " + UNFINISHED + " " + result);

        assertThat(audit.out()).contains("\"recorded\":\"" + result + "\"");
    }

    @Test
    void aScoreBesideAResignationDoesNotDecide() {
        assertReviewHolds(row("20-44 (Bo resigned)", UNFINISHED), "{black: {points: 1.0}, white: {points: 0.0}}");
    }

    @Test
    void anAwardedScoreIsNotComparedWithTheBoard() {
        assertReviewHolds(row("31-33 (on time)", WON_BY_BLACK), "{white: {points: 1.0}}");
        assertThat(CLI.run("reversi audit", row("60-4 (Ann lost on time)", WON_BY_BLACK))
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Result \"Black lost on time\"] 1. %s 1-0",
                "Ann - Bo: %s 1-0 (Black resigned)",
                "Ann - Bo\n%s\n1-0\nAnn resigned",
                "Ann - Bo\n%s\nResult: Ann resigned\nBo lost on time",
                "[Result \"1-0 (Black resigned)\"] 1. %s",
                "Black,White,Result,Moves\nAnn,Bo,1-0 (Ann resigned),%s"
            })
    void twoWinnersAreAFault(String game) {
        assertFault(game.formatted(UNFINISHED), "disagree on who won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Anne lost on time", "Anne resigned"})
    void aResultAboutSomebodyElseIsAFault(String result) {
        assertFault(row(result, WON_BY_BLACK), result);
    }

    @ParameterizedTest
    @CsvSource({"Ann, Anne resigned", "José, Jose lost on time"})
    void aLineAboutSomebodyElseIsAFault(String black, String line) {
        Cli.Result mended = CLI.run("reversi repair --to csv", "%s - Bo\n%s\n%s".formatted(black, WON_BY_BLACK, line));

        assertThat(mended.err()).contains("cannot be written as csv", "The result in line 3 is '" + line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"repair --to csv", "convert --to transcript", "convert --to ggf", "convert --to sgf"})
    void aReasonWithoutAWinnerIsKept(String command) {
        String written =
                CLI.run("reversi " + command, row("lost on time", WON_BY_BLACK)).out();

        assertThat(CLI.run("reversi review --level 1 --summary", written).err())
                .contains("The result 'on time' gives the game to neither player");
        assertThat(CLI.run("reversi review --level 1 --to pgn", written).out())
                .contains("[Termination \"time forfeit\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann - Bo: f5d6 Ann resigned                                     | 0-1 (resigned) | 0.0
            Ann - Bo: e6f4e3f6g5d6e7f5c5 64-0 (Ann lost on time)            | 64-0 (Black lost on time) | 0.0
            [Result "1-0"] [Termination "Time forfeit"] 1. f5 d6 1-0        | 1-0 (on time)  | 1.0
            Ann - Bo: f5d6 Bo wins                                          | 0-1            | 0.0
            Ann - Bo: f5d6 Bo wins by 10                                    | W+10           | 0.0
            Ann - Bo: f5d6 1/2-1/2                                          | 1/2-1/2        | 0.5
            (;GM[Othello]TY[8k]KM[-2.5]RE[+6.5]B[f5]W[d6];)                 | B+4            | 1.0
            """)
    void anAuditsPlainResultMeansTheSameWithoutTheRecord(String game, String result, double blacksPoints) {
        Cli.Result audit = CLI.run("reversi audit --include-games", game);

        assertThat(Trees.parse(audit.out()).at("/games/0/result").asText()).isEqualTo(result);
        assertReviewHolds("[Result \"" + result + "\"] f5d6 *", "{black: {points: " + blacksPoints + "}}");
        assertThat(CLI.run(
                                "reversi repair",
                                "{\"moves\": \"f5d6\", \"finished\": false, \"result\": \"" + result + "\"}")
                        .out())
                .contains("intact");
    }

    private static String row(String result, String moves) {
        return "Black,White,Result,Moves\nAnn,Bo," + result + "," + moves;
    }

    private static void assertReviewHolds(String game, String expected) {
        Cli.Result review = CLI.run("reversi review --level 1 --games 1", game);

        Trees.assertHolds(Trees.parse(review.out()), Trees.literal(expected), game + "\n" + review.err());
        assertThat(review.status()).isZero();
    }

    private static void assertFault(String game, String message) {
        Cli.Result audit = CLI.run("reversi audit", game);

        assertThat(audit.out()).as(game).contains(message);
        assertThat(audit.status()).isOne();
    }
}
