package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.support.Http;
import games.referee.support.PackagedServer;
import games.referee.support.RawHttp;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackagedServerIT {

    private static PackagedServer server;

    @BeforeAll
    static void start() throws Exception {
        // The cap shows that each limit refuses its input before the input can fill the heap.
        server = PackagedServer.start(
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
    Stream<DynamicNode> contract() throws IOException {
        return Contract.WHOLE.at(new Documented(new HttpDoor(Http.JDK, server.url())));
    }

    @Test
    void servesThePageAndTheOpenApiDocument() throws IOException {
        assertThat(Http.JDK.get(server.url() + "/")).contains("<title>Referee</title>");
        assertThat(new YAMLMapper().readTree(Http.JDK.get(server.url() + "/q/openapi")))
                .isEqualTo(new YAMLMapper().readTree(Documented.COPY.toFile()));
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

    @ParameterizedTest
    @ValueSource(strings = {"OPTIONS", "GET"})
    void aPageOfAnAllowedOriginMayCall(String method) throws IOException {
        try (RawHttp browser = new RawHttp(server.port())) {
            browser.write(method + " /v1/rpsls/rules HTTP/1.1\r\nHost: localhost\r\nOrigin: https://example.org\r\n"
                    + "Access-Control-Request-Method: POST\r\n\r\n");
            assertThat(browser.receive().head())
                    .startsWith("HTTP/1.1 200")
                    .containsIgnoringCase("Access-Control-Allow-Origin: https://example.org");
        }
    }

    @Test
    void listensOnLoopbackAndStartsCleanly() {
        assertThat(server.program().output())
                .contains("Listening on: " + server.url())
                .doesNotContain("ERROR", "WARN ");
    }
}
