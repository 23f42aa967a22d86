package games.referee.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.reversi.RandomGames;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a run under moto cannot show of the stack in {@code infra/many-machines}. */
@EnabledIfSystemProperty(named = "with", matches = ".*infra.*")
class JobTemplateIT {
    private static JobStack stack;
    private static JsonNode states;
    private static JsonNode map;

    @BeforeAll
    static void transform() throws Exception {
        stack = new JobStack();
        states = new YAMLMapper().readTree(stack.definition()).required("States");
        map = states.required("Review each batch");
    }

    @Test
    void theRoleReachesOnlyTheFunctionItsFoldersAndItsOwnExecutions() {
        String here = JobStack.REGION + ":" + JobStack.ACCOUNT;
        assertThat(stack.grants())
                .map(grant -> grant.replace(here, "HERE"))
                .containsExactlyInAnyOrder(
                        "Allow lambda:InvokeFunction arn:aws:lambda:HERE:function:the-function",
                        "Allow s3:GetObject arn:aws:s3:::the-bucket/games/*",
                        "Allow s3:ListBucket arn:aws:s3:::the-bucket",
                        "Allow s3:PutObject arn:aws:s3:::the-bucket/answers/*",
                        "Allow s3:PutObject arn:aws:s3:::the-bucket/reports/*",
                        "Allow s3:GetObject arn:aws:s3:::the-bucket/reports/*",
                        "Allow s3:ListMultipartUploadParts arn:aws:s3:::the-bucket/reports/*",
                        "Allow s3:AbortMultipartUpload arn:aws:s3:::the-bucket/reports/*",
                        "Allow states:StartExecution arn:aws:states:HERE:stateMachine:referee-jobs",
                        "Allow states:DescribeExecution arn:aws:states:HERE:execution:referee-jobs:*",
                        "Allow states:DescribeExecution arn:aws:states:HERE:execution:referee-jobs/*",
                        "Allow states:DescribeMapRun arn:aws:states:HERE:mapRun:referee-jobs/*");
        assertThat(stack.properties("MachineRole").has("ManagedPolicyArns")).isFalse();
        assertThat(stack.properties("MachineRole").findValuesAsText("s3:prefix"))
                .containsExactly("games/*");
    }

    @Test
    void theRoleIsTheMachinesAndOnlyStepFunctionsInThisAccountMayTakeIt() {
        JsonNode machine = stack.properties("Machine");
        assertThat(machine.at("/RoleArn/Fn::GetAtt/0").asText()).isEqualTo("MachineRole");
        assertThat(JobStack.text(machine.path("StateMachineName"))).isEqualTo(JobStack.NAME);
        Trees.assertHolds(
                stack.properties("MachineRole").at("/AssumeRolePolicyDocument/Statement"),
                Trees.literal("""
                [{Principal: {Service: 'states.amazonaws.com'},
                  Condition: {StringEquals: {'aws:SourceAccount': {Ref: 'AWS::AccountId'}}}}]"""),
                "Statement");
    }

    /** Under the main stack's name, a deploy would replace the functions. */
    @Test
    void itDeploysUnderANameOfItsOwn() throws Exception {
        String name = "stack_name = \"" + JobStack.NAME + "\"";
        assertThat(Files.readString(Path.of("infra/many-machines/samconfig.toml")))
                .contains(name);
        assertThat(Files.readString(Path.of("infra/samconfig.toml"))).doesNotContain(name);
    }

    @Test
    void aJobLeavesHalfOfANewAccountsTenInstancesFree() {
        // Zero would mean no limit.
        assertThat(map.path("MaxConcurrency").asInt()).isBetween(1, 5);
    }

    @Test
    void noNumberOfBadGamesStopsTheOthers() {
        assertThat(map.path("ToleratedFailurePercentage").asInt()).isEqualTo(100);
        assertThat(map.has("ToleratedFailureCount")).isFalse();
    }

    @Test
    void aBatchThatIsThrottledThroughoutOrHasAGameThatHangsIsSavedWithinAnExpressExecutionsFiveMinutes()
            throws Exception {
        int timeout =
                new Stack(Map.of()).properties("ReversiFunction").get("Timeout").intValue();
        double waits = longestWait(map.findValue("Review together"))
                + states.at("/Many/Result").intValue() * longestWait(map.findValue("Review alone"))
                + longestWait(map.findValue("Save"));

        assertThat(map.at("/ItemProcessor/ProcessorConfig/ExecutionType").asText())
                .isEqualTo("EXPRESS");
        // The batch runs until the function times out, and so do the one game and, between them, all the others.
        assertThat(waits + 3 * timeout).isLessThan(300);
        assertThat(map.findValue("Send the others alone").get("MaxConcurrency").intValue())
                .isEqualTo(1);
    }

    /** Random play has the most marks and the longest figures. A row's names are in its request and its answer too. */
    @ParameterizedTest
    @CsvSource({"Many, --json", "Some, --json --to pgn", "Some, --json --to ggf", "Some, --json --to sgf"})
    void aBatchOfTheLongestAnswersFitsAState(String size, String flags) {
        int longest = IntStream.range(0, 50)
                .map(seed -> Cli.inThisProcess(false, Map.of())
                        .run(
                                "reversi review --level 5 " + flags,
                                RandomGames.whole(seed).transcript())
                        .out()
                        .length())
                .max()
                .orElseThrow();

        assertThat(longest).isGreaterThan(5_000);
        assertThat(states.get(size).get("Result").intValue() * longest
                        + 4 * map.at("/ItemBatcher/MaxInputBytesPerBatch").intValue())
                .isLessThan(256 * 1024);
    }

    private static double longestWait(JsonNode task) {
        return task.get("Retry")
                .valueStream()
                .flatMapToDouble(retrier -> IntStream.range(
                                0, retrier.get("MaxAttempts").intValue())
                        .mapToDouble(attempt -> Math.min(
                                retrier.get("IntervalSeconds").intValue()
                                        * Math.pow(retrier.path("BackoffRate").asDouble(2), attempt),
                                retrier.path("MaxDelaySeconds").asDouble(Double.MAX_VALUE))))
                .sum();
    }
}
