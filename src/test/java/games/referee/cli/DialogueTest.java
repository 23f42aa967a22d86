package games.referee.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.support.Cli;
import games.referee.support.InProcess;
import games.referee.support.Trees;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogueTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());

    @Test
    void eachLineGetsOneWhateverItHolds() {
        Cli.Result result = CLI.run("rpsls round --lines", """
                \uFEFFSpock paper\r
                rock\rlizard
                "steen blad"
                ["rock rock", "rock"]

                {"player1": "rock"
                {"op": "chess"}
                {"player1": "rock", "player2": "paper"}""");

        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("player2 wins"),
                        line -> assertThat(line).isEqualTo("player1 wins"),
                        line -> assertThat(line).isEqualTo("\"speler2 wint\""),
                        line -> assertHolds(line, "['draw', {error: {code: 'unreadable'}}]"),
                        line -> assertHolds(line, "{error: {code: 'missing-field', detail: '~empty'}}"),
                        line -> assertHolds(line, "{error: {code: 'malformed-json'}}"),
                        line -> assertHolds(line, "{error: {code: 'unknown-operation'}}"),
                        line -> assertHolds(line, "{winner: 'player2'}"));
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replay   |         | f5d6
            replay   |         | {}
            audit    |         | f5f5
            evaluate | level=3 | {"moves": "f5"}
            """)
    void theLineIsWhatHttpAnswers(String op, String option, String request) {
        String flag = option == null ? "" : " --" + option;

        assertThat(Trees.parse(
                        CLI.run("reversi " + op + " --lines" + flag, request).out()))
                .isEqualTo(new InProcess(Judge.REVERSI.function()).post(op, option == null ? "" : option, request));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            reversi evaluate --level 1 | {"op": "replay", "moves": "f5"}  | 0 | {toMove: 'white'}
            reversi turn --to-move white | {"op": "replay"}               | 1 | {error: {detail: '~--to-move says who is due on board'}}
            reversi batch              | {"op": "replay", "moves": "f5"}  | 0 | {toMove: 'white'}
            reversi batch              | [{"op": "replay"}]               | 0 | [{toMove: 'black'}]
            rpsls batch                | "rock rock"                      | 0 | 'draw'
            rpsls round --json         | rock rock                        | 0 | {winner: 'draw'}
            rpsls play                 | rock                             | 0 | {player1: 'rock'}
            reversi convert --to pgn   | f5d6                             | 0 | {text: '~1. f5 d6'}
            reversi picture            | f5d6                             | 0 | {}
            reversi audit              | f5f5                             | 1 | {faultCount: 1}
            """)
    void aLineMayNameItsOwnOperationAndAFileComesInJson(String command, String line, int status, String answer) {
        Cli.Result result = CLI.run(command + " --lines", line + "\n");

        assertThat(result.out()).hasLineCount(1);
        assertHolds(result.out(), answer);
        assertThat(result.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games.txt | f5 | takes no FILE
            --jobs 2  | f5 | does not go with
            --games 1 | f5 | does not go with
            --level 0 | f5 | --level must be
            --level 1 | '' | Standard input is empty
            """)
    void aWrongCommandIsRefusedOnce(String words, String input, String cause) {
        Cli.Result result = CLI.run("reversi evaluate --lines " + words, input);

        assertThat(result.err()).contains(cause).hasLineCount(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(2);
    }

    private static void assertHolds(String line, String fields) {
        Trees.assertHolds(Trees.parse(line), Trees.literal(fields), "line");
    }
}
