package games.referee.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import games.referee.support.Emulator;
import games.referee.support.Program;
import games.referee.support.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real AWS CLI sends the sample events to the native package. */
@EnabledIfSystemProperty(named = "with", matches = ".*native.*")
class NativeInvokeIT {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            RPSLS   | round.json         | {winner: 'player2', verdict: 'player2 wins', rule: 'paper disproves Spock'}
            RPSLS   | gateway-round.json | {statusCode: 200, body: 'speler2 wint\\n'}
            REVERSI | turn.json          | 'oda'
            """)
    void answersAsDocumented(Judge judge, String event, String expected, @TempDir Path folder) throws Exception {
        Path answer = folder.resolve("answer.json");
        try (Emulator emulator = Emulator.start(judge)) {
            String invoke = "aws lambda invoke --function-name function --endpoint-url \"$0\" --payload \"$1\" \"$2\"";
            Program.Exit aws = Program.run(
                    AwsCli.OFFLINE,
                    "sh",
                    "-c",
                    invoke,
                    emulator.endpoint(),
                    "fileb://infra/events/" + event,
                    answer.toString());
            assertThat(aws.status()).as(aws.output()).isZero();
        }
        Trees.assertHolds(Trees.parse(Files.readString(answer)), Trees.literal(expected), event);
    }

    @Test
    void logsAFailureAsJsonWithItsRequestIdAndWithoutItsPayload() throws Exception {
        try (Emulator emulator = Emulator.start(Judge.RPSLS)) {
            emulator.lambda().invoke("{\"player1\": \"secret\"}");
            emulator.lambda().invoke("{\"Records\": [{\"body\": \"secret\"}]}");
            emulator.program().awaitOutput("Failed to run");
            String log = emulator.program().output();
            JsonNode line = Trees.parse(
                    log.lines().filter(each -> each.startsWith("{")).findFirst().orElseThrow());

            assertThat(log).doesNotContain("secret");
            assertThat(line.path("level").asText()).isEqualTo("ERROR");
            assertThat(line.path("timestamp").asText()).matches("\\d{4}-\\d\\d-\\d\\dT.*");
            assertThat(log)
                    .contains("START RequestId: " + line.path("requestId").textValue());
            assertThat(line.path("stackTrace").asText()).contains("An event with Records");
        }
    }
}
