package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.support.PackagedServer;
import games.referee.support.RawHttp;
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
        server = PackagedServer.start(
                folder,
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dquarkus.http.cors.enabled=true",
                "-Dquarkus.http.cors.origins=https://example.org");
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

    /** As {@code curl --http2} sends a large body. */
    @Test
    void aClientThatOffersHttp2AndWaitsToContinueIsAnswered() throws IOException {
        String body = "f5" + " ".repeat(2 << 20);
        try (RawHttp curl = new RawHttp(server.port())) {
            curl.write(
                    "POST /v1/reversi/audit HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
                            + "HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\nExpect: 100-continue\r\nContent-Length: "
                            + body.length() + "\r\n\r\n");
            assertThat(curl.receive().status()).isEqualTo(100);
            assertThat(curl.write(body).receive().body()).contains("\"gameCount\":1");
        }
    }

    @Test
    void aPageOfAnAllowedOriginMayCall() {
        assertThat(RestAssured.given()
                        .header("Origin", "https://example.org")
                        .header("Access-Control-Request-Method", "POST")
                        .options(server.url() + "/v1/rpsls/round")
                        .header("Access-Control-Allow-Origin"))
                .isEqualTo("https://example.org");
    }

    @Test
    void listensOnLoopbackAndStartsCleanly() {
        assertThat(server.program().output())
                .contains("Listening on: " + server.url())
                .doesNotContain("ERROR", "WARN ");
    }
}
