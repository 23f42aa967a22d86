package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.support.Http;
import games.referee.support.Lambda;
import games.referee.support.Program;
import games.referee.support.Shell;
import games.referee.support.Sockets;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's own command, in a copy of the project that a test may edit. */
@EnabledIfSystemProperty(named = "with", matches = ".*dev.*")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DevModeIT {
    private static final String SERVER = "http://127.0.0.1:8080";
    private static final Lambda LAMBDA = new Lambda(Http.REST_ASSURED, "http://127.0.0.1:8082");

    private static Path project;
    private static Program dev;
    private static String startUp;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        project = folder;
        Shell.run(Path.of("."), "cp -R --parents pom.xml mvnw .mvn src/main docs/openapi.yaml '" + project + "'");
        dev = Program.start(project, Map.of(), "./mvnw", "quarkus:dev");
        dev.awaitOutput("Installed features");
        startUp = dev.output();
    }

    @AfterAll
    static void stop() {
        dev.close();
    }

    @Test
    void startsCleanlyAndListensOnLoopbackOnly() throws IOException {
        List<InetSocketAddress> sockets = Sockets.listenedOnBy(dev.family());

        assertThat(startUp).doesNotContain("ERROR", "Docker", "(y/n)");
        assertThat(sockets).map(InetSocketAddress::getPort).contains(8080, 8082);
        assertThat(sockets).allMatch(socket -> socket.getAddress().isLoopbackAddress());
    }

    @Test
    void servesThePageAndSwaggerUi() {
        assertThat(Http.REST_ASSURED.get(SERVER + "/")).contains("<title>Referee</title>");
        assertThat(Http.REST_ASSURED.get(SERVER + "/q/swagger-ui/")).contains("/q/openapi");
    }

    @TestFactory
    Stream<DynamicNode> contract() {
        return Stream.concat(
                Contract.WIRE.at(new HttpDoor(Http.REST_ASSURED, SERVER)), Contract.WIRE.at(Judge.RPSLS, LAMBDA));
    }

    @TestFactory
    Stream<DynamicNode> theManual(@TempDir Path folder) throws IOException {
        return ManualExamples.of(
                folder, "README.md", "docs/api.md", "docs/recipes.md", "docs/formats.md", "docs/reconstruction.md");
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void aCallToEitherEndpointTakesUpAnEdit() throws Exception {
        edit("java/games/referee/api/rpsls/Gestures.java", "a gesture should be", "a hand belongs");
        assertThat(Shell.run(project, "curl localhost:8080/v1/rpsls/round -d 'rock brick'"))
                .contains("a hand belongs");

        edit("java/games/referee/api/rpsls/Gestures.java", "a hand belongs", "a sign is due");
        assertThat(LAMBDA.invoke("\"rock brick\"").toString()).contains("a sign is due");
    }

    @TestFactory
    @Order(Order.DEFAULT + 2)
    Stream<DynamicNode> theOtherFunction() throws Exception {
        edit("resources/application.properties", "export=rpsls", "export=reversi");
        return Contract.WIRE.at(Judge.REVERSI, LAMBDA);
    }

    private static void edit(String source, String text, String replacement) throws Exception {
        Path file = project.resolve("src/main").resolve(source);
        assertThat(file).content().contains(text);
        Files.writeString(file, Files.readString(file).replace(text, replacement));
        // Quarkus looks for changes at most every two seconds.
        Thread.sleep(2_100);
    }
}
