package games.referee.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.api.Judge;
import games.referee.support.Emulator;
import games.referee.support.Http;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import games.referee.support.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The manual's commands run the real state machine under moto, with the native function answering. moto runs the batches as
 * threads and not as executions, writes only the manifest of a report, and reads CSV with Python's parser. It cannot make
 * batches, so {@code step_functions.py} does that.
 */
@EnabledIfSystemProperty(named = "with", matches = "(?=.*native).*infra.*")
class NativeJobIT {
    private static final String MANUALS_INPUT = "{\"file\": \"games.csv\", \"review\": {\"level\": 8}}";
    private static final String MOVES = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7";
    private static final String SHORT_ROW = ",,,,,,,,f5";
    private static final String AFTER_F5 = "---------------------------OX------XXX-------------------------- O";

    @TempDir
    static Path folder;

    private static JobStack stack;
    private static Emulator function;
    private static Program moto;
    private static int port;

    /** How a job ended, what it saved in the order of the rows, what it called, and what the commands printed. */
    private record Job(JsonNode execution, List<JsonNode> answers, List<JsonNode> calls, String printed) {
        /** For each invocation that had this player's game, how many games it had. */
        List<Integer> invocationsOf(String black) {
            return calls.stream()
                    .map(call -> call.path("payload"))
                    .filter(payload -> payload.findValuesAsText("blackName").contains(black))
                    .map(payload -> payload.isArray() ? payload.size() : 1)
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
        List<String> games = List.of(
                "[Event \"Spring, \\\"open\\\"\"]\n[Black \"\\\"Zo\\\" Zoë\"]\n[White \"村上\"]\n" + MOVES,
                "[Event \"Nameless\"]\nf5f6e6f4",
                "[White \"Bo\"]\n[FEN \"" + AFTER_F5 + "\"]\nd6c3",
                "[Black \"Late\"]\n[White \"Bo\"]\n[Result \"0-1\"]\n[Termination \"time forfeit\"]\n" + MOVES,
                "[Black \"Xot\"]\n[OpeningMoves \"8\"]\n" + MOVES);
        Files.writeString(
                folder.resolve("games.pgn"),
                String.join("\n\n", games) + "\n\n[Black \"Cy\"]\n[White \"Di\"]\n[Result \"40-24\"]\n40-24\n");
        shell(commandsUnder("Upload"));

        Job job = run("good", MANUALS_INPUT);

        job.assertEnded("{status: 'SUCCEEDED'}");
        job.assertSaved("""
                [{index: 1, outcome: 'reviewed', row: {black: '"Zo" Zoë', white: '村上', event: 'Spring, "open"'}},
                 {index: 2, outcome: 'reviewed', row: {black: '', event: 'Nameless', moves: 'f5f6e6f4'}},
                 {index: 3, outcome: 'reviewed', row: {white: 'Bo', moves: 'd6c3'}},
                 {index: 4, outcome: 'reviewed', row: {result: '0-1 (on time)'}},
                 {index: 5, outcome: 'reviewed', row: {OpeningMoves: '8'}},
                 {index: 6, outcome: 'reviewed', row: {result: '40-24'}, answer: {steps: [], black: {name: 'Cy'}}}]""");
        // Some versions of jq print 1.0 as 1.
        assertThat(job.answers().subList(0, games.size()))
                .map(saved -> saved.get("answer").toString().replace(".0,", ","))
                .isEqualTo(games.stream()
                        .map(game -> review(game).toString().replace(".0,", ","))
                        .toList());
        assertThat(job.answers().get(3).at("/answer/white/points").asDouble()).isEqualTo(1);
        assertThat(job.invocationsOf("Late")).containsExactly(6);
        JsonNode first = review(games.get(0));
        assertThat(job.printed())
                .contains("1\treviewed\t\"Zo\" Zoë\t%s\t村上\t%s\n"
                        .formatted(first.requiredAt("/black/loss"), first.requiredAt("/white/loss")));
        assertThat(shell("aws s3 cp \"s3://$bucket/games/games.csv\" - | od -c"))
                .doesNotContain("\\r");
        assertThat(shell("execution=" + job.execution().get("executionArn") + "\n" + commandsUnder("Watch")))
                .contains("SUCCEEDED", "\"failed\": 0");
        assertThat(job.calls())
                .map(call -> call.get("action").asText())
                .contains("lambda:InvokeFunction", "s3:GetObject", "s3:PutObject", "states:DescribeMapRun");
    }

    @Test
    void aBadGameIsNotLostAndSpoilsNoOther() throws Exception {
        // With a text to write, a batch has twelve games.
        upload(Stream.of(
                        List.of("Illegal,,,,,,,,f5a1", row("Hurried"), row("Ann")),
                        Collections.nCopies(9, SHORT_ROW),
                        List.of(row("Broken"), row("Bo"), row("Throttled")),
                        Collections.nCopies(9, SHORT_ROW),
                        List.of(row("Unsaved")))
                .flatMap(List::stream)
                .toArray(String[]::new));

        Job job = run("mixed", "{\"file\": \"games.csv\", \"review\": {\"level\": 8, \"to\": \"pgn\"}}");

        job.assertEnded("{status: 'FAILED', error: 'NotAllReviewed', cause: '~0 of 3 batches'}");
        assertThat(job.answers())
                .map(saved -> saved.get("index").asInt())
                .isSorted()
                .hasSize(24);
        Trees.assertHolds(
                Trees.parse(job.answers().stream()
                        .filter(saved -> !saved.at("/row/black").asText().isEmpty())
                        .toList()
                        .toString()),
                Trees.literal("""
                        [{index: 1, outcome: 'refused', row: {black: 'Illegal'}, answer: {error: {code: 'illegal-move'}}},
                         {index: 2, outcome: 'reviewed', answer: {black: {name: 'Hurried'}, cutShort: false}},
                         {index: 3, outcome: 'reviewed', answer: {black: {name: 'Ann'}}},
                         {index: 13, outcome: 'failed', row: {black: 'Broken'}, answer: {Error: 'Runtime.ExitError'}},
                         {index: 14, outcome: 'reviewed', answer: {black: {name: 'Bo'}}},
                         {index: 15, outcome: 'reviewed', answer: {black: {name: 'Throttled'}}}]"""),
                "answers");
        assertThat(List.of("Illegal", "Hurried", "Ann", "Bo"))
                .map(job::invocationsOf)
                .containsExactly(List.of(12), List.of(12, 1), List.of(12), List.of(12, 12, 12, 1));
        assertThat(job.calls())
                .filteredOn(call -> call.get("resource").asText().endsWith("/answers/mixed/25.json"))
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
        assertThat(job.invocationsOf("Ann")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quick | {"level": 1}     | 33 | 32
            deep  | {"level": 10}    | 13 | 12
            timed | {"budgetMs": 20} | 13 | 12
            plain | {}               | 2  | 1
            """)
    void aBatchIsSizedForItsWork(String name, String options, int games, int batch) throws Exception {
        upload(Collections.nCopies(games, "Ann,,,,,,,,e6f4e3f6g5d6e7f5c5").toArray(String[]::new));

        Job job = run(name, "{\"file\": \"games.csv\", \"review\": " + options + "}");

        job.assertEnded("{status: 'SUCCEEDED'}");
        assertThat(job.answers()).hasSize(games);
        assertThat(job.invocationsOf("Ann")).containsExactlyInAnyOrder(batch, 1);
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
                "black,white,event,site,date,round,start,result,moves\n" + String.join("\n", rows) + "\n");
        shell("aws s3 cp rows.csv \"s3://$bucket/games/games.csv\"");
    }

    private static JsonNode review(String game) {
        ObjectNode request = (ObjectNode) Trees.literal("{op: 'review', level: 8}");
        return function.lambda().invoke(request.put("moves", game).toString());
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
