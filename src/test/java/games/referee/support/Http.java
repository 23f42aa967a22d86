package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.field.Binary;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** A client for the contract's requests, which sends a URL as it is given. */
public enum Http {
    /** Several times as quick, above all with large bodies. */
    JDK {
        @Override
        public Response send(String method, String url, String contentType, byte[] body) {
            HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                    .header("Content-Type", contentType)
                    .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                    .timeout(Duration.ofMinutes(2))
                    .build();
            HttpResponse<byte[]> response = CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                    .join();
            return new Response(
                    response.statusCode(),
                    response.headers().firstValue("Content-Type").orElse(""),
                    new Binary(response.body()));
        }
    },
    /** What Quarkus's own guides test with. */
    REST_ASSURED {
        @Override
        public Response send(String method, String url, String contentType, byte[] body) {
            RequestSpecification request = RestAssured.given().urlEncodingEnabled(false);
            if (body.length > 0) {
                request.contentType(contentType).body(body);
            }
            var response = request.request(method, url);
            return new Response(response.statusCode(), response.contentType(), new Binary(response.asByteArray()));
        }
    };

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Response(int status, String contentType, Binary body) {}

    public abstract Response send(String method, String url, String contentType, byte[] body);

    public String get(String url) {
        return new String(send("GET", url, "text/plain", new byte[0]).body().bytes(), UTF_8);
    }
}
