package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.contract.CommandDoor;
import games.referee.contract.Contract;
import games.referee.support.Cli;
import games.referee.support.NativePackage;
import games.referee.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "with", matches = ".*native.*")
class NativeCommandIT extends AsAProcess {

    @TestFactory
    Stream<DynamicNode> contract() throws IOException {
        return Contract.WIRE.at(new CommandDoor(referee));
    }

    @TestFactory
    Stream<DynamicNode> theManual() throws IOException {
        return ManualExamples.of(folder, "docs/command-line.md", "docs/gtp.md", "docs/season.md");
    }

    @Test
    void itSaysThatItHasNoServer() throws IOException {
        Cli.Result result = referee.run("serve", "");

        assertThat(result.err()).contains("has no server");
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void aLevelReviewsAsItDoesOnTheJvm() throws IOException {
        assertThat(referee.run("reversi review --level 8", games(10)).out())
                .hasLineCount(10)
                .isEqualTo(Cli.inThisProcess(false, Map.of())
                        .run("reversi review --level 8", games(10))
                        .out());
    }

    @Test
    void everyExampleInTheHelpWorks() throws Exception {
        for (Route route : Judge.routes()) {
            String help = Shell.run(folder, "referee " + route.function().name() + " " + route.name() + " --help");
            String examples = help.substring(help.indexOf("Example:") + "Example:".length());
            // An audit's example has faults.
            assertThat(Shell.run(folder, "{" + examples + "} || [ $? = 1 ]"))
                    .isNotEmpty()
                    .doesNotContain("referee:", "\"error\"");
        }
    }

    /** The limit of the first puzzle's judge, and two that graders often set. */
    @ParameterizedTest
    @ValueSource(ints = {1_536, 512, 128})
    void bothPuzzlesAreAnsweredUnderAMemoryLimit(int megabytes) throws Exception {
        assertThat(Shell.run(folder, """
                        ulimit -v %d
                        printf 'Spock\\npaper\\n' | referee rpsls round
                        printf '%%s\\n' yukiko ........ ........ ........ ..bbb... ...bw... ........ ........ ........ |
                          referee reversi turn""".formatted(megabytes * 1024))).isEqualTo("player2 wins\noda\n");
    }

    /** It takes over a gibibyte, which no reservation that suits a judge would hold. */
    @Test
    void aLargeFileIsReadWithoutALimitAndRefusedUnderOne() throws Exception {
        Files.writeString(folder.resolve("large.pgn"), "[Event \"あ\"] 1. f5 {" + "x".repeat(250_000_000) + "} *");

        assertThat(Shell.run(folder, "referee reversi audit large.pgn")).startsWith("1 game, 0 faults");
        assertThat(Shell.run(folder, "ulimit -v 1048576; referee reversi audit large.pgn || echo $?"))
                .startsWith("referee: out of memory")
                .endsWith("\n70\n");
    }

    @Override
    Path installIn(Path folder) throws IOException {
        return Files.copy(NativePackage.COMMAND, folder.resolve("referee"), StandardCopyOption.COPY_ATTRIBUTES);
    }
}
