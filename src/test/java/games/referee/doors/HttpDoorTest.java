package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.support.Http;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class HttpDoorTest {

    @TestHTTPResource
    URI root;

    @TestFactory
    Stream<DynamicNode> contract() {
        return Contract.WIRE.at(new HttpDoor(Http.JDK, "http://127.0.0.1:" + root.getPort()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"application/x-www-form-urlencoded", "multipart/form-data", "application/json", "not a type"})
    void contentTypeAndAcceptAreNotConsulted(String type) throws Exception {
        HttpResponse<String> response =
                send(round("Spock paper").header("Content-Type", type).header("Accept", type));
        assertThat(response.body()).isEqualTo("player2 wins\n");
        assertThat(response.headers().firstValue("X-Content-Type-Options")).hasValue("nosniff");
    }

    @Test
    void aClientThatWaitsForContinueGetsIt() throws Exception {
        assertThat(send(round("Spock paper").expectContinue(true)).body()).isEqualTo("player2 wins\n");
    }

    @Test
    void aWrongMethodIsToldTheRightOne() throws Exception {
        assertThat(send(round("").DELETE()).headers().firstValue("Allow")).hasValue("POST");
    }

    private HttpRequest.Builder round(String body) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + root.getPort() + "/v1/rpsls/round"))
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofSeconds(30))
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
