package games.referee.contract;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.support.Lambda;
import games.referee.support.SharedData;
import games.referee.support.Trees;
import java.nio.file.Files;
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
                    Trees.assertHolds(lambda.invoke(event.toString()), Trees.literal("{statusCode: 404}"), name);
                    JsonNode response =
                            lambda.invoke(aimedAt(first, (ObjectNode) event).toString());
                    Trees.assertHolds(Trees.parse(response.get("body").textValue()), Trees.literal(answer), name);
                }));
        return Stream.concat(own, samples);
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
}
