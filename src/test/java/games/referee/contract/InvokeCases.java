package games.referee.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.support.Lambda;
import games.referee.support.SharedData;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/** What only a function can be sent: payloads without {@code op}, foreign events, and AWS's own sample events. */
final class InvokeCases {

    private InvokeCases() {}

    static Stream<DynamicNode> at(Judge judge, Lambda lambda) {
        Route first = judge.function().routes().get(0);
        String answer = judge == Judge.RPSLS ? "{verdict: 'player2 wins'}" : "{toMove: 'white'}";
        Stream<DynamicNode> own = Stream.of(
                gives(lambda, "no op", first.example(), answer),
                gives(
                        lambda,
                        "an op for each item",
                        "[{\"op\": \"nope\"}, {\"op\": 1}, " + first.example() + "]",
                        "[{error: {code: 'unknown-operation'}}, {error: {code: 'invalid-field'}}, " + answer + "]"),
                gives(lambda, "null", "null", "{error: {code: 'malformed-json'}}"),
                gives(lambda, "a lone surrogate", "{\"op\": \"\\ud800\"}", "{error: {code: 'unknown-operation'}}"),
                gives(
                        lambda,
                        "a queue's event",
                        "{\"Records\": [{\"body\": \"rock rock\"}]}",
                        "{errorMessage: '~Records'}"),
                gives(lambda, "a Kafka event", "{\"eventSource\": \"aws:kafka\"}", "{errorMessage: '~eventSource'}"),
                gives(
                        lambda,
                        "a pipe's event",
                        "[{}, {\"eventSource\": \"aws:sqs\"}]",
                        "{errorMessage: '~eventSource'}"),
                gives(lambda, "a lone surrogate in a name", "{\"\\ud800\": 1}", "{error: {code: 'unknown-field'}}"),
                gives(
                        lambda,
                        "nulls",
                        "{\"Records\": null, \"httpMethod\": null, \"eventSource\": null, "
                                + first.example().substring(1),
                        answer),
                gives(
                        lambda,
                        "a bare file that lacks games and a line",
                        """
                        {"httpMethod": "POST", "path": "/v1/reversi/convert", "body": "Title\\nf5a1\\nf5d6\\nf5h8",
                         "queryStringParameters": {"to": "pgn", "skipFaulty": "true"}}""",
                        judge == Judge.RPSLS
                                ? "{statusCode: 404}"
                                : "{headers: {'Referee-Skipped-Count': '2', 'Referee-Skipped': '1,3', 'Referee-Notes': '~lacks 1 line'}}"),
                gives(lambda, "not JSON", "{\"player1\": rock", "{errorType: '~Json'}"),
                gives(lambda, "endless nesting", "[".repeat(5_000_000), "{error: {code: 'malformed-json'}}"),
                gives(
                        lambda,
                        "a body that is not base64",
                        "{\"httpMethod\": \"POST\", \"body\": \"?\", \"isBase64Encoded\": true}",
                        "{statusCode: 400}"),
                gives(lambda, "still alive", first.example(), answer));
        Stream<DynamicNode> samples = Stream.of(
                        "function-url-request", "http-api-v2-get", "http-api-v2-iam", "rest-api-v1-request")
                .map(name -> dynamicTest(name, () -> {
                    JsonNode event = Trees.parse(Files.readString(SharedData.path("aws-events/" + name + ".json")));
                    boolean page = judge == Judge.RPSLS && name.equals("http-api-v2-get");
                    Trees.assertHolds(
                            lambda.invoke(event.toString()),
                            Trees.literal(page ? "{statusCode: 200}" : "{statusCode: 404}"),
                            name);
                    JsonNode response =
                            lambda.invoke(aimedAt(first, (ObjectNode) event).toString());
                    Trees.assertHolds(Trees.parse(response.get("body").textValue()), Trees.literal(answer), name);
                }));
        return Stream.of(own, samples, preflights(first, lambda), site(judge, lambda))
                .flatMap(nodes -> nodes);
    }

    /** Also to a route that does not exist, so that the browser goes on and gets to read why. */
    private static Stream<DynamicNode> preflights(Route route, Lambda lambda) {
        String payload2 = """
                {"rawPath": "%s", "requestContext": {"http": {"method": "%s"}},
                 "headers": {"origin": "https://example.org", "access-control-request-method": "POST"}}""";
        String payload1 = """
                {"path": "%s", "httpMethod": "OPTIONS",
                 "headers": {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}}""";
        String noContent = "{statusCode: 204, body: ''}";
        return Stream.of(
                gives(lambda, "a preflight", payload2.formatted(route.path(), "OPTIONS"), noContent),
                gives(lambda, "a preflight in payload 1.0", payload1.formatted(route.path()), noContent),
                gives(lambda, "a preflight to no route", payload2.formatted("/v1/none", "OPTIONS"), noContent),
                gives(lambda, "its headers on a PUT", payload2.formatted(route.path(), "PUT"), "{statusCode: 405}"));
    }

    private static Stream<DynamicNode> site(Judge judge, Lambda lambda) {
        String get = "{\"httpMethod\": \"%s\", \"path\": \"%s\", \"headers\": {\"if-none-match\": %s}}";
        if (judge != Judge.RPSLS) {
            return Stream.of(gives(lambda, "no page", get.formatted("GET", "/", null), "{statusCode: 404}"));
        }
        return Stream.of(
                gives(
                        lambda,
                        "the page",
                        get.formatted("GET", "/", null),
                        "{statusCode: 200, headers: {'Content-Type': '~text/html', 'Cache-Control': 'no-cache'}}"),
                dynamicTest(
                        "its style",
                        () -> Trees.assertHolds(
                                lambda.invoke(get.formatted("HEAD", folderOfThePage(lambda) + "page.css", null)),
                                Trees.literal(
                                        "{body: '', headers: {'Content-Type': '~text/css', 'Cache-Control': '~immutable'}}"),
                                "its style")),
                gives(
                        lambda,
                        "no file for another release",
                        get.formatted("GET", "/page/0/js/main.js", null),
                        "{statusCode: 404}"),
                gives(
                        lambda,
                        "nor for one without folders",
                        get.formatted("GET", "/js/main.js", null),
                        "{statusCode: 404}"),
                gives(
                        lambda,
                        "nothing outside it",
                        get.formatted("GET", "/../../application.properties", null),
                        "{statusCode: 404}"),
                dynamicTest("every file of the page", () -> {
                    Path page = Path.of("src/main/resources/META-INF/resources");
                    String folder = folderOfThePage(lambda);
                    try (Stream<Path> files = Files.walk(page)) {
                        assertThat(files.filter(file -> Files.isRegularFile(file) && !file.endsWith("index.html")))
                                .isNotEmpty()
                                .allSatisfy(file -> {
                                    JsonNode response =
                                            lambda.invoke(get.formatted("GET", folder + page.relativize(file), null));
                                    assertThat(file)
                                            .hasBinaryContent(Base64.getDecoder()
                                                    .decode(response.get("body").asText()));
                                });
                    }
                }),
                dynamicTest("the OpenAPI document, once", () -> {
                    JsonNode response = lambda.invoke(get.formatted("GET", "/q/openapi", null));
                    assertThat(Base64.getDecoder().decode(response.get("body").asText()))
                            .isEqualTo(Files.readAllBytes(Path.of("docs/openapi.yaml")));
                    Trees.assertHolds(
                            lambda.invoke(get.formatted("GET", "/q/openapi", response.at("/headers/ETag"))),
                            Trees.literal("{statusCode: 304, body: ''}"),
                            "again");
                }));
    }

    private static ObjectNode aimedAt(Route route, ObjectNode event) {
        event.remove(List.of("rawQueryString", "queryStringParameters", "multiValueQueryStringParameters"));
        if (event.at("/requestContext/http") instanceof ObjectNode http) {
            http.put("method", "POST");
        }
        return event.put(event.has("rawPath") ? "rawPath" : "path", route.path())
                .put("body", route.example());
    }

    private static DynamicNode gives(Lambda lambda, String name, String payload, String fields) {
        return dynamicTest(name, () -> Trees.assertHolds(lambda.invoke(payload), Trees.literal(fields), name));
    }

    /** The one folder that all of the page's own references lead to. */
    private static String folderOfThePage(Lambda lambda) throws IOException {
        JsonNode response = lambda.invoke("{\"httpMethod\": \"GET\", \"path\": \"/\"}");
        String page = new String(Base64.getDecoder().decode(response.get("body").asText()), UTF_8);
        String folder = page.replaceAll("(?s).*src=\"(page/\\w+/)js/main.js\".*", "$1");
        assertThat(Path.of("src/main/resources/META-INF/resources/index.html")).hasContent(page.replace(folder, ""));
        assertThat(page).doesNotContainPattern("=\"(?!page/)[^\"]+\\.(js|css|svg)\"");
        return "/" + folder;
    }
}
