package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.support.PackagedServer;
import io.restassured.RestAssured;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class PackagedServerIT {

    private static PackagedServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        // The cap shows that each limit refuses its input before the input can fill the heap.
        server = PackagedServer.start(folder, "-Xmx128m", "-XX:+ExitOnOutOfMemoryError");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @TestFactory
    Stream<DynamicNode> contract() {
        return Contract.at(new HttpDoor(server.url()));
    }

    @Test
    void servesThePageAndTheOpenApiDocument() throws IOException {
        assertThat(RestAssured.get(server.url() + "/").asString()).contains("<title>Referee</title>");
        assertThat(new YAMLMapper()
                        .readTree(RestAssured.get(server.url() + "/q/openapi").asByteArray()))
                .isEqualTo(new YAMLMapper().readTree(new File("docs/openapi.yaml")));
    }

    @Test
    void listensOnLoopbackAndStartsCleanly() {
        assertThat(server.program().output())
                .contains("Listening on: " + server.url())
                .doesNotContain("ERROR", "WARN ");
    }
}
