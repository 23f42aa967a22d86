package games.referee.doors;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import games.referee.api.Judge;
import games.referee.api.core.Operation;
import games.referee.support.Cli;
import games.referee.support.Http;
import games.referee.support.Installed;
import games.referee.support.Program;
import games.referee.support.Shell;
import games.referee.support.Sockets;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The command as a user with only Java has it, reached through a link. */
@EnabledIfSystemProperty(named = "with", matches = ".*zip.*")
class ZippedCommandIT extends AsAProcess {
    private static Installed installed;

    @BeforeAll
    static void unpack(@TempDir Path programs) throws Exception {
        installed = Installed.in(programs);
    }

    @Override
    Path installIn(Path folder) throws IOException {
        return installed.linkFrom(folder);
    }

    @TestFactory
    Stream<DynamicNode> theTeachersRecipe() throws IOException {
        return ManualExamples.of(folder, "docs/teachers.md");
    }

    @TestFactory
    Stream<DynamicNode> everyOperationHasItsLibraries() {
        return Stream.of(Judge.values())
                .map(judge -> dynamicTest(judge.functionName(), () -> {
                    List<Operation<?, ?>> operations = judge.function().operations();
                    String requests = operations.stream()
                            .map(each -> "{\"op\": \"" + each.name() + "\", "
                                    + each.example().substring(1) + "\n")
                            .collect(joining());
                    assertThat(referee.run(judge.functionName() + " batch --lines", requests)
                                    .out())
                            .hasLineCount(operations.size())
                            .doesNotContain("\"error\"");
                }));
    }

    @Test
    void theReadmeInstallsThisVersion() {
        Path name = installed.home().getFileName();
        assertThat(Path.of("README.md")).content().contains("target/" + name + ".zip", "/" + name + "/bin");
    }

    @Test
    void servesOnLoopbackAndSaysWhere() throws Exception {
        try (Program server = Program.start(folder, Map.of(), command, "serve", "--port", "0")) {
            server.awaitOutput("\n");
            InetSocketAddress socket = assertThat(Sockets.listenedOnBy(server.family()))
                    .singleElement()
                    .actual();
            String url = "http://127.0.0.1:" + socket.getPort();

            assertThat(socket.getAddress().isLoopbackAddress()).isTrue();
            assertThat(server.output()).isEqualTo("Referee listens on " + url + "\n");
            assertThat(Http.JDK.get(url + "/")).contains("<title>Referee</title>");

            Cli.Result second = referee.run("serve --port " + socket.getPort(), "");
            assertThat(second.err())
                    .startsWith("referee: The server cannot start.")
                    .contains("" + socket.getPort())
                    .hasLineCount(1);
            assertThat(second.status()).isEqualTo(2);
        }
    }

    @Test
    void theLauncherSaysWhatItLacks() throws Exception {
        assertThat(Shell.run(folder, "JAVA_HOME=/nowhere referee || echo $?; cp referee copy; ./copy || echo $?"))
                .matches("referee: /nowhere/bin/java is not found.*\n70\nreferee: .*jar is missing.*\n70\n");
    }

    @Test
    void windowsHasALauncherInItsOwnLineEnds() {
        assertThat(installed.home().resolve("bin/referee.cmd"))
                .content()
                .contains("\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void aCommandLoadsNothingOfQuarkus() throws Exception {
        assertThat(Shell.run(folder, "echo rock rock | JDK_JAVA_OPTIONS=-verbose:class referee rpsls round")
                        .lines())
                .contains("draw")
                .anyMatch(line -> line.contains("games.referee.cli.CommandLine"))
                .noneMatch(line -> line.matches(".*] (io.quarkus.(?!runtime.annotations)|io.smallrye|org.jboss).*"));
    }
}
