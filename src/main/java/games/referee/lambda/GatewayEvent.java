package games.referee.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.HttpCall;
import games.referee.api.HttpReply;
import games.referee.api.Judge;
import games.referee.api.Operations;
import games.referee.api.json.Shape;
import games.referee.api.problem.ProblemCode;
import games.referee.api.problem.Refusal;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** An HTTP request wrapped by API Gateway (payload 2.0 or 1.0) or by a function URL (2.0). */
record GatewayEvent(JsonNode event) implements Event {

    static boolean isOne(JsonNode payload) {
        return payload.has("httpMethod") || payload.path("requestContext").has("http");
    }

    @Override
    public JsonNode answer(Judge judge) {
        HttpReply reply = reply(judge);
        ObjectNode response = JsonNodeFactory.instance.objectNode().put("statusCode", reply.status());
        reply.headers().forEach(response.putObject("headers")::put);
        return response.put("body", reply.body()).put("isBase64Encoded", false);
    }

    private HttpReply reply(Judge judge) {
        try {
            return new HttpCall(Operations.of(judge), method(), path(), query(), body()).reply();
        } catch (Refusal refusal) {
            return HttpReply.problem(refusal.problem());
        }
    }

    private String method() {
        return text(event.path("requestContext").path("http").path("method"), text(event.path("httpMethod"), ""));
    }

    private String path() {
        String path = text(event.path("rawPath"), text(event.path("path"), ""));
        // A named stage prefixes the path, except behind a custom domain; and it may itself be named v1.
        String stage = "/" + text(event.path("requestContext").path("stage"), "");
        return path.startsWith(stage + "/v1/") ? path.substring(stage.length()) : path;
    }

    private String query() {
        String raw = text(event.path("rawQueryString"), "");
        if (!raw.isEmpty()) {
            return raw;
        }
        // Payload 1.0 has only decoded parameters.
        JsonNode repeated = event.path("multiValueQueryStringParameters");
        JsonNode parameters = repeated.isEmpty() ? event.path("queryStringParameters") : repeated;
        StringJoiner query = new StringJoiner("&");
        for (Map.Entry<String, JsonNode> parameter : parameters.properties()) {
            String name = URLEncoder.encode(parameter.getKey(), UTF_8);
            JsonNode values = parameter.getValue();
            for (JsonNode value : values.isArray() ? values : List.of(values)) {
                query.add(name + "=" + URLEncoder.encode(value.asText(""), UTF_8));
            }
        }
        return query.toString();
    }

    private byte[] body() {
        JsonNode body = event.path("body");
        if (body.isMissingNode() || body.isNull()) {
            return new byte[0];
        }
        String text = (String) Shape.Scalar.STRING.bind(body, "body");
        try {
            return event.path("isBase64Encoded").asBoolean()
                    ? Base64.getDecoder().decode(text)
                    : text.getBytes(UTF_8);
        } catch (IllegalArgumentException e) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "body", "The event has isBase64Encoded, but its body is not base64.");
        }
    }

    private static String text(JsonNode value, String otherwise) {
        return value.isTextual() ? value.textValue() : otherwise;
    }
}
