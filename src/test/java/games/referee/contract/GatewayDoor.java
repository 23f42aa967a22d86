package games.referee.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.Judge;
import games.referee.support.Lambda;
import games.referee.support.Trees;
import java.net.URLDecoder;
import java.util.Base64;

/** Plays API Gateway: wraps a request in an event, and unwraps the function's response. */
public record GatewayDoor(Judge judge, Lambda lambda, Style style) implements Door {

    public enum Style {
        HTTP_API,
        HTTP_API_WITH_STAGE,
        FUNCTION_URL,
        REST_API
    }

    @Override
    public boolean carries(Request request) {
        return request.judge() == judge;
    }

    @Override
    public Reply send(Request request) {
        JsonNode response = lambda.invoke(event(request, style).toString());
        assertThat(response.path("isBase64Encoded").isBoolean())
                .as("%.300s", response)
                .isTrue();
        String body = response.get("body").textValue();
        return Reply.of(
                response.get("statusCode").intValue(),
                response.at("/headers/Content-Type").textValue(),
                response.get("isBase64Encoded").booleanValue()
                        ? Base64.getDecoder().decode(body)
                        : body.getBytes(UTF_8));
    }

    public static ObjectNode event(Request request, Style style) {
        ObjectNode event = style == Style.REST_API ? payload1(request) : payload2(request, style);
        byte[] body = request.body();
        if (style == Style.HTTP_API_WITH_STAGE || request.bytes() == Request.Bytes.BINARY) {
            event.put("body", Base64.getEncoder().encodeToString(body)).put("isBase64Encoded", true);
        } else if (body.length > 0) {
            event.put("body", new String(body, UTF_8));
        }
        return event;
    }

    private static ObjectNode payload2(Request request, Style style) {
        String path = (style == Style.HTTP_API_WITH_STAGE ? "/v1" : "") + request.path();
        ObjectNode event =
                (ObjectNode) Trees.literal("{version: '2.0', headers: {accept: '*/*'}, isBase64Encoded: false}");
        ObjectNode context = event.put("rawPath", path)
                .put("rawQueryString", request.query())
                .putObject("requestContext");
        context.putObject("http").put("method", request.method()).put("path", path);
        if (style != Style.FUNCTION_URL) {
            context.put("stage", style == Style.HTTP_API ? "$default" : "v1");
        }
        return event;
    }

    private static ObjectNode payload1(Request request) {
        ObjectNode event = (ObjectNode) Trees.literal(
                "{headers: {Accept: '*/*'}, body: null, queryStringParameters: null, requestContext: {stage: 'v1'}}");
        event.put("path", request.path()).put("httpMethod", request.method());
        for (String pair :
                request.query().isEmpty() ? new String[0] : request.query().split("&", -1)) {
            String[] parts = URLDecoder.decode(pair, UTF_8).split("=", 2);
            event.withObjectProperty("queryStringParameters").put(parts[0], parts[1]);
            event.withObjectProperty("multiValueQueryStringParameters")
                    .withArrayProperty(parts[0])
                    .add(parts[1]);
        }
        return event;
    }
}
