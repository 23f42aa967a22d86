package games.referee.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.api.Judge;
import games.referee.support.Emulator;
import games.referee.support.Http;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import games.referee.support.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The manual's commands run the real state machine under moto, with the native function answering. moto runs the games as
 * threads and not as executions, writes only the manifest of a report, and reads CSV with Python's parser.
 */
@EnabledIfSystemProperty(named = "with", matches = "(?=.*native).*infra.*")
class NativeJobIT {
    private static final String MANUALS_INPUT = "{\"file\": \"games.csv\", \"review\": {\"level\": 8}}";
    private static final String MOVES = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7";
    private static final String AFTER_F5 = "---------------------------OX------XXX-------------------------- O";

    @TempDir
    static Path folder;

    private static JobStack stack;
    private static Emulator function;
    private static Program moto;
    private static int port;

    /** How a job ended, what it saved in the order of the rows, what it called, and what the commands printed. */
    private record Job(JsonNode execution, List<JsonNode> answers, List<JsonNode> calls, String printed) {
        List<JsonNode> requestsOf(String black) {
            return calls.stream()
                    .map(call -> call.path("payload"))
                    .filter(request -> request.path("blackName").asText().equals(black))
                    .toList();
        }

        void assertEnded(String expected) {
            Trees.assertHolds(execution, Trees.literal(expected), "execution");
        }

        void assertSaved(String expected) {
            Trees.assertHolds(Trees.parse(answers.toString()), Trees.literal(expected), "answers");
        }
    }

    @BeforeAll
    static void start() throws Exception {
        stack = new JobStack();
        function = Emulator.start(Judge.REVERSI);
        port = Program.freePort();
        moto = Program.start(
                Path.of("."),
                AwsCli.OFFLINE,
                Python.behind("moto_server"),
                "src/test/python/step_functions.py",
                String.valueOf(port),
                function.lambda().url(),
                callsFile().toString());
        moto.awaitPort(port);
        // moto's grammar lacks Express executions, and wants a point in a percentage.
        String definition = stack.definition()
                .replace("ExecutionType: EXPRESS", "ExecutionType: STANDARD")
                .replace("ToleratedFailurePercentage: 100", "ToleratedFailurePercentage: 100.0");
        Files.writeString(
                folder.resolve("definition.json"),
                new YAMLMapper().readTree(definition).toString());
    }

    /** moto can start only one execution between two resets. */
    @BeforeEach
    void deploy() throws Exception {
        Files.writeString(callsFile(), "");
        assertThat(Http.JDK
                        .send("POST", "http://127.0.0.1:" + port + "/moto-api/reset", "text/plain", new byte[0])
                        .status())
                .isEqualTo(200);
        shell("""
                aws s3 mb "s3://$bucket"
                aws stepfunctions create-state-machine --name %s --definition file://definition.json \\
                  --role-arn arn:aws:iam::%s:role/machine""".formatted(JobStack.NAME, JobStack.ACCOUNT));
    }

    @AfterAll
    static void stop() {
        if (function != null) {
            function.close();
        }
        if (moto != null) {
            moto.close();
        }
    }

    @Test
    void savesForEachRowWhatTheFunctionSaysOfItsGame() throws Exception {
        Files.writeString(folder.resolve("games.pgn"), """
                [Event "Spring, \\"open\\""]
                [Black "Zoë"]
                [White "村上"]
                %s

                [Event "Nameless"]
                f5f6e6f4

                [White "Bo"]
                [FEN "%s"]
                d6c3
                """.formatted(MOVES, AFTER_F5));
        shell(commandsUnder("Upload"));

        Job job = run("good", MANUALS_INPUT);

        job.assertEnded("{status: 'SUCCEEDED'}");
        assertThat(Trees.parse(job.execution().get("output").asText()))
                .isEqualTo(Trees.literal("{games: 3, reviewed: 3}"));
        job.assertSaved("""
                [{index: 1, outcome: 'reviewed', row: {black: 'Zoë', white: '村上', event: 'Spring, "open"'}},
                 {index: 2, outcome: 'reviewed', row: {black: '', event: 'Nameless', moves: 'f5f6e6f4'}},
                 {index: 3, outcome: 'reviewed', row: {white: 'Bo', moves: 'd6c3'}}]""");
        JsonNode first = review("moves: '%s', blackName: 'Zoë', whiteName: '村上'".formatted(MOVES));
        assertThat(job.answers())
                .map(saved -> saved.get("answer"))
                .containsExactly(
                        first,
                        review("moves: 'f5f6e6f4'"),
                        review("moves: 'd6c3', whiteName: 'Bo', board: '%s'".formatted(AFTER_F5)));
        assertThat(job.printed())
                .contains("1\treviewed\tZoë\t%s\t村上\t%s\n"
                        .formatted(first.requiredAt("/black/loss"), first.requiredAt("/white/loss")));
        assertThat(shell("execution=" + job.execution().get("executionArn") + "\n" + commandsUnder("Watch")))
                .contains("SUCCEEDED", "\"succeeded\": 3");
        assertThat(job.calls())
                .map(call -> call.get("action").asText())
                .contains("lambda:InvokeFunction", "s3:GetObject", "s3:PutObject", "states:DescribeMapRun");
    }

    @Test
    void aBadGameIsNotLostAndSpoilsNoOther() throws Exception {
        upload("Illegal,,,,,,,,f5a1", row("Broken"), row("Unsaved"), row("Throttled"), row("Hurried"), row("Ann"));

        Job job = run("mixed", MANUALS_INPUT);

        job.assertEnded("{status: 'FAILED', error: 'NotAllReviewed', cause: '3 of 6 games were reviewed.'}");
        job.assertSaved("""
                [{index: 1, outcome: 'refused', row: {black: 'Illegal'}, answer: {error: {code: 'illegal-move'}}},
                 {index: 2, outcome: 'failed', row: {black: 'Broken'}, answer: {Error: 'Runtime.ExitError'}},
                 {index: 4, outcome: 'reviewed', answer: {black: {name: 'Throttled'}}},
                 {index: 5, outcome: 'reviewed', answer: {black: {name: 'Hurried'}, cutShort: false}},
                 {index: 6, outcome: 'reviewed', answer: {black: {name: 'Ann'}}}]""");
        assertThat(List.of("Illegal", "Broken", "Throttled", "Hurried", "Ann"))
                .map(black -> job.requestsOf(black).size())
                .containsExactly(1, 2, 3, 2, 1);
        assertThat(job.calls())
                .filteredOn(call -> call.get("resource").asText().endsWith("/answers/mixed/reviewed/3.json"))
                .hasSize(4);
        assertThat(shell("job=mixed\n" + commandsUnder("Send games again")
                        + "referee reversi convert --to csv --skip-faulty again.csv"))
                .contains("\"Broken\",,,,,,,\"*\",\"" + MOVES)
                .doesNotContain("Ann");
    }

    @Test
    void aReviewThatIsCutShortTwiceIsKeptApart() throws Exception {
        upload(row("Ann"));

        Job job = run("short", "{\"file\": \"games.csv\", \"review\": {\"level\": 10, \"budgetMs\": 1}}");

        job.assertEnded("{status: 'FAILED', error: 'NotAllReviewed'}");
        job.assertSaved("[{index: 1, outcome: 'cut-short', answer: {cutShort: true}}]");
        assertThat(job.requestsOf("Ann")).hasSize(2);
    }

    @Test
    void withoutOptionsAJobRunsAtTheDefaultBudget() throws Exception {
        upload(row("Ann"));

        Job job = run("plain", "{\"file\": \"games.csv\", \"review\": {}}");

        job.assertEnded("{status: 'SUCCEEDED'}");
        job.assertSaved("[{index: 1, outcome: 'reviewed'}]");
        assertThat(job.requestsOf("Ann"))
                .containsExactly(Trees.literal("{op: 'review', blackName: 'Ann', moves: '%s'}".formatted(MOVES)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            misspelt | {"file": "games.csv", "review": {"levle": 8}} | levle
            missing  | {"file": "games.csv", "level": 8}             | options of review
            """)
    void badInputFailsTheJobBeforeItReadsTheFile(String name, String input, String cause) throws Exception {
        JsonNode execution = Trees.parse(shell(startAndWait(name, input) + "cat execution.json"));

        Trees.assertHolds(execution, Trees.literal("{error: 'BadInput', cause: '~%s'}".formatted(cause)), name);
        assertThat(calls()).noneMatch(call -> call.get("action").asText().startsWith("s3:"));
    }

    /** Every job also shows that the role allows each call that it made. */
    private static Job run(String name, String input) throws Exception {
        String printed = shell(startAndWait(name, input) + commandsUnder("Read the answers"));
        List<JsonNode> calls = calls();
        assertThat(calls).isNotEmpty().allMatch(NativeJobIT::isAllowed, "allowed by " + stack.grants());
        return new Job(
                Trees.parse(Files.readString(folder.resolve("execution.json"))),
                Files.readAllLines(folder.resolve(name + ".jsonl")).stream()
                        .map(Trees::parse)
                        .toList(),
                calls,
                printed);
    }

    private static Path callsFile() {
        return folder.resolve("calls.log");
    }

    /** What the state machine has called since it was deployed. */
    private static List<JsonNode> calls() throws Exception {
        return Files.readAllLines(callsFile()).stream().map(Trees::parse).toList();
    }

    private static boolean isAllowed(JsonNode call) {
        String wanted = "Allow " + call.get("action").asText() + " "
                + call.get("resource").asText();
        return stack.grants().stream()
                .anyMatch(grant -> wanted.matches(Pattern.quote(grant).replace("*", "\\E.*\\Q")));
    }

    private static String startAndWait(String name, String input) throws Exception {
        String start = commandsUnder("Start");
        assertThat(start).contains("job=first", MANUALS_INPUT);
        return start.replace("job=first", "job=" + name).replace(MANUALS_INPUT, input) + """
                for try in $(seq 100); do
                  aws stepfunctions describe-execution --execution-arn "$execution" > execution.json
                  [ "$(jq -r .status execution.json)" = RUNNING ] || break
                  sleep 1
                done
                """;
    }

    private static String commandsUnder(String heading) throws Exception {
        return Pattern.compile("(?ms)^## " + heading + "\n.*?^```sh\n(.*?)^```")
                .matcher(Files.readString(Path.of("docs/many-machines.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static String row(String black) {
        return black + ",,,,,,,," + MOVES;
    }

    /** Not by way of {@code convert}, which writes no illegal game. */
    private static void upload(String... rows) throws Exception {
        Files.writeString(
                folder.resolve("rows.csv"),
                "black,white,event,site,date,round,start,result,moves\r\n" + String.join("\r\n", rows) + "\r\n");
        shell("aws s3 cp rows.csv \"s3://$bucket/games/games.csv\"");
    }

    private static JsonNode review(String game) {
        return function.lambda()
                .invoke(Trees.literal("{op: 'review', level: 8, " + game + "}").toString());
    }

    private static String shell(String commands) throws Exception {
        Map<String, String> environment = new HashMap<>(AwsCli.OFFLINE);
        environment.putAll(Map.of(
                "AWS_ENDPOINT_URL",
                "http://127.0.0.1:" + port,
                "bucket",
                JobStack.BUCKET,
                "machine",
                "arn:aws:states:%s:%s:stateMachine:%s".formatted(JobStack.REGION, JobStack.ACCOUNT, JobStack.NAME)));
        Program.Exit exit = Program.run(
                environment,
                "bash",
                "-euo",
                "pipefail",
                "-c",
                "cd \"$0\"; PATH=$1:$PATH\n" + commands,
                folder.toString(),
                NativePackage.COMMAND.getParent().toString());
        assertThat(exit.status())
                .as("%s%n%s%n%s", commands, exit.output(), moto.output())
                .isZero();
        return exit.output();
    }
}
