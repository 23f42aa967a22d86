package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.contract.CommandDoor;
import games.referee.contract.Contract;
import games.referee.reversi.RandomGames;
import games.referee.support.Cli;
import games.referee.support.NativePackage;
import games.referee.support.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "with", matches = ".*native.*")
class NativeCommandIT {

    @TestFactory
    Stream<DynamicNode> contract(@TempDir Path folder) throws IOException {
        return Contract.WHOLE.at(
                new CommandDoor(Cli.asProcess(folder, installIn(folder).toString())));
    }

    @TestFactory
    Stream<DynamicNode> theManual(@TempDir Path folder) throws IOException {
        installIn(folder);
        List<DynamicNode> examples = new ArrayList<>();
        for (String page : List.of("command-line", "gtp", "season", "teachers")) {
            ManualExamples.of("docs/" + page + ".md", folder).forEach(examples::add);
        }
        return examples.stream();
    }

    @Test
    void aLevelReviewsAsItDoesOnTheJvm(@TempDir Path folder) throws IOException {
        assertThat(Cli.asProcess(folder, installIn(folder).toString())
                        .run("reversi review --level 8", games(10))
                        .out())
                .hasLineCount(10)
                .isEqualTo(Cli.inThisProcess(false, Map.of())
                        .run("reversi review --level 8", games(10))
                        .out());
    }

    /** The pipe fills up, so that the signal most likely comes in the middle of a line. */
    @Test
    void aRunThatIsStoppedLeavesWholeLinesAndSaysHowToTakeUpTheRest(@TempDir Path folder) throws Exception {
        String command = installIn(folder).toString();
        String file = Files.writeString(folder.resolve("games.txt"), games(300)).toString();
        Process process = new ProcessBuilder(command, "reversi", "replay", "--include-steps", file).start();
        InputStream out = process.getInputStream();

        String printed = new String(out.readNBytes(100_000), UTF_8);
        // As Ctrl-C does, but a build that runs in the background ignores that signal.
        process.toHandle().destroy();
        while (process.getErrorStream().available() == 0 && process.isAlive()) {
            printed += new String(out.readNBytes(1_000), UTF_8);
            Thread.sleep(1);
        }
        printed += new String(out.readAllBytes(), UTF_8);

        long done = printed.lines().count();
        String rest = done + 1 + "-";
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .isEqualTo("referee: stopped after item " + done + "; --games " + rest + " takes up the rest.\n");
        Cli referee = Cli.asProcess(folder, command);
        assertThat(printed
                        + referee.run("reversi replay --include-steps --games " + rest + " " + file, "")
                                .out())
                .isEqualTo(referee.run("reversi replay --include-steps " + file, "")
                        .out());
    }

    @Test
    void everyExampleInTheHelpWorks(@TempDir Path folder) throws Exception {
        installIn(folder);
        for (Route route : Judge.routes()) {
            String help = Shell.run(folder, "referee " + route.function().name() + " " + route.name() + " --help");
            String examples = help.substring(help.indexOf("Example:") + "Example:".length());
            // An audit's example has faults.
            assertThat(Shell.run(folder, "{" + examples + "} || [ $? = 1 ]"))
                    .isNotEmpty()
                    .doesNotContain("referee:", "\"error\"");
        }
    }

    @Test
    void withoutArgumentsItSaysHowItIsUsed(@TempDir Path folder) throws IOException {
        Cli referee = Cli.asProcess(folder, installIn(folder).toString());
        assertThat(referee.run("", "").err()).startsWith("Usage: referee");
        assertThat(referee.run("--version", "").out()).matches("referee \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void aFileMayHaveAnyName(@TempDir Path folder) throws Exception {
        installIn(folder);
        assertThat(Shell.run(
                        folder,
                        "f=$(printf 'Zo\\303\\253 1'); echo f5f5 > \"$f\"; referee reversi audit \"$f\" || true"))
                .startsWith("Zoë 1:1: game 1");
    }

    /** The limit of the first puzzle's judge, and two that graders often set. */
    @ParameterizedTest
    @ValueSource(ints = {1_536, 512, 128})
    void bothPuzzlesAreAnsweredUnderAMemoryLimit(int megabytes, @TempDir Path folder) throws Exception {
        installIn(folder);
        assertThat(Shell.run(folder, """
                        ulimit -v %d
                        printf 'Spock\\npaper\\n' | referee rpsls round
                        printf '%%s\\n' yukiko ........ ........ ........ ..bbb... ...bw... ........ ........ ........ |
                          referee reversi turn""".formatted(megabytes * 1024))).isEqualTo("player2 wins\noda\n");
    }

    /** It takes over a gibibyte, which no reservation that suits a judge would hold. */
    @Test
    void aLargeFileIsReadWithoutALimitAndRefusedUnderOne(@TempDir Path folder) throws Exception {
        installIn(folder);
        Files.writeString(folder.resolve("large.pgn"), "[Event \"あ\"] 1. f5 {" + "x".repeat(250_000_000) + "} *");

        assertThat(Shell.run(folder, "referee reversi audit large.pgn")).startsWith("1 game, 0 faults");
        assertThat(Shell.run(folder, "ulimit -v 1048576; referee reversi audit large.pgn || echo $?"))
                .startsWith("referee: out of memory")
                .endsWith("\n70\n");
    }

    private static String games(int count) {
        return LongStream.range(0, count)
                .mapToObj(seed -> RandomGames.whole(seed).transcript() + "\n")
                .collect(joining());
    }

    private static Path installIn(Path folder) throws IOException {
        return Files.copy(NativePackage.COMMAND, folder.resolve("referee"), StandardCopyOption.COPY_ATTRIBUTES);
    }
}
