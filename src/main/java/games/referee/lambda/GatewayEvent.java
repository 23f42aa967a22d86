package games.referee.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.Judge;
import games.referee.api.core.Answer;
import games.referee.api.core.Body;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpCall;
import games.referee.api.core.HttpReply;
import games.referee.api.core.OperationList;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** An HTTP request wrapped by API Gateway (payload 2.0 or 1.0) or by a function URL (2.0). */
record GatewayEvent(JsonNode event) implements Event {

    static boolean isOne(JsonNode payload) {
        return payload.hasNonNull("httpMethod")
                || payload.path("requestContext").hasNonNull("http");
    }

    @Override
    public JsonNode answer(OperationList function, Dispatcher dispatcher) {
        HttpReply reply = isPreflight()
                ? HttpReply.NO_CONTENT
                : fileOfTheSite(function).orElseGet(() -> reply(new HttpApi(function.routes(), dispatcher)));
        ObjectNode response = JsonNodeFactory.instance.objectNode().put("statusCode", reply.status());
        reply.headers().forEach(response.putObject("headers")::put);
        byte[] body = method().equals("HEAD") ? new byte[0] : reply.body().bytes();
        boolean binary = reply.body() instanceof Answer.Bytes;
        return response.put("body", binary ? Base64.getEncoder().encodeToString(body) : new String(body, UTF_8))
                .put("isBase64Encoded", binary);
    }

    /** The gateway adds the CORS headers, if it allows the origin. But a browser also needs a status of success. */
    private boolean isPreflight() {
        return method().equals("OPTIONS")
                && !header("Access-Control-Request-Method").isEmpty();
    }

    private Optional<HttpReply> fileOfTheSite(OperationList function) {
        boolean asked = function.name().equals(Judge.RPSLS.functionName())
                && (method().equals("GET") || method().equals("HEAD"));
        return asked && !path().startsWith("/v1/") ? Site.reply(path(), header("If-None-Match")) : Optional.empty();
    }

    private HttpReply reply(HttpApi api) {
        try {
            return api.reply(new HttpCall(method(), path(), query(), new Body(body())));
        } catch (Refusal refusal) {
            return HttpReply.problem(refusal.problem());
        }
    }

    private String method() {
        return text(event.path("requestContext").path("http").path("method"), text(event.path("httpMethod"), ""));
    }

    /** Payload 2.0 has the names in lower case, and 1.0 as the caller wrote them. */
    private String header(String name) {
        return event.path("headers")
                .propertyStream()
                .filter(header -> header.getKey().equalsIgnoreCase(name))
                .map(header -> text(header.getValue(), ""))
                .findFirst()
                .orElse("");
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
        String text = (String) Scalar.STRING.bind(body, "body");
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
