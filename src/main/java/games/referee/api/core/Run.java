package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.core.json.Json;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call under way: it takes each of the call's requests to its operation. */
record Run(Route route, Map<String, String> options, Work work) {

    /** A body that holds one request, and so is no batch. */
    Operation.Answered answer(Body body) {
        Operation<?, ?> operation = route.operation();
        if (operation == null) {
            throw ProblemCode.MALFORMED_JSON.refusal("A batch is a JSON array, such as " + route.example() + ".");
        } else if (route.isRaw(body)) {
            return answerRaw(
                    operation,
                    rawBodyOf(operation, body).content(body, operation.request(), options.get(RawBody.ENCODING)));
        }
        JsonNode request = body.json();
        return body.isEmpty() ? operation.run(request, options, work) : answerJson(request);
    }

    Item.Reply replyTo(Body body) {
        return answer(body).reply();
    }

    /** An object, or a puzzle's input as a string, which is answered with one. */
    Item.Reply replyTo(JsonNode item) {
        if (item.isObject()) {
            return answerJson(item).reply();
        }
        Operation<?, ?> operation = route.operationFor(null);
        if (item.isTextual() && operation.is(Operation.Trait.PUZZLE)) {
            return new Item.Reply(
                    Scalar.STRING,
                    ((Answer.Line) answerRaw(operation, item).plain().get()).text());
        }
        throw ProblemCode.MALFORMED_JSON.refusal("Found " + Json.describe(item) + " where a request should be;"
                + " for " + operation.name() + " that is an object such as " + operation.example() + ".");
    }

    private Operation.Answered answerJson(JsonNode request) {
        try {
            return route.operationFor(takeOp(request)).run(request, options, work);
        } catch (Refusal refusal) {
            throw refusal.inJsonBeside(options.keySet());
        }
    }

    private Operation.Answered answerRaw(Operation<?, ?> operation, JsonNode content) {
        String field = requireNonNull(operation.rawBody()).field();
        try {
            return operation.run(JsonNodeFactory.instance.objectNode().set(field, content), options, work.onARawBody());
        } catch (Refusal refusal) {
            throw refusal.without(field);
        }
    }

    static @Nullable String takeOp(JsonNode request) {
        JsonNode op = request instanceof ObjectNode object ? object.remove("op") : null;
        return op == null || op.isNull() ? null : (String) Scalar.STRING.bind(op, "op");
    }

    private static RawBody rawBodyOf(Operation<?, ?> operation, Body body) {
        if (operation.rawBody() == null) {
            throw ProblemCode.MALFORMED_JSON.refusal("The body starts with " + Text.quote(body.start()) + ", but "
                    + operation.name() + " takes only JSON, such as " + operation.example() + ".");
        }
        return operation.rawBody();
    }
}
