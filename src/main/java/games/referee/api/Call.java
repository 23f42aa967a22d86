package games.referee.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.json.Json;
import games.referee.api.json.Shape;
import games.referee.api.problem.Failure;
import games.referee.api.problem.Problem;
import games.referee.api.problem.ProblemCode;
import games.referee.api.problem.Refusal;
import games.referee.api.reversi.ReconstructRequest;
import games.referee.reversi.retro.Deadline;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One request or batch on its way to an answer, whichever door it came through. */
final class Call {

    private final Function<@Nullable String, Operation<?, ?>> operationNamed;
    private final Map<String, String> query;
    private final Deadline deadline = Deadline.inMillis(ReconstructRequest.MAX_BUDGET_MS);

    /** @param operationNamed the operation for a request's {@code op}, or for a request without one */
    Call(Function<@Nullable String, Operation<?, ?>> operationNamed, Map<String, String> query) {
        this.operationNamed = operationNamed;
        this.query = query;
    }

    /** The JSON that answers a request or a batch of them. */
    String answer(JsonNode request) {
        return request.isArray() ? answerBatch(request) : write(answerOne(request));
    }

    /** The answer to a body that is not JSON: a line of text where the operation has one, else its record. */
    <A extends Record> Object answerRaw(Operation<?, A> operation, RawBody<A> rawBody, JsonNode content) {
        try {
            A answer = run(operation, rawBody.request(content));
            return rawBody.plainAnswer() == null
                    ? answer
                    : rawBody.plainAnswer().apply(answer);
        } catch (Refusal refusal) {
            // The caller never named the field that carries a raw body.
            Problem problem = refusal.problem();
            throw rawBody.field().equals(problem.field()) ? new Refusal(problem.withField(null)) : refusal;
        }
    }

    /** Stops writing at the limit, since a small request can have a huge answer. */
    static String write(Object answer) {
        return withinLimit(Json.write(answer, Limits::checkAnswer));
    }

    static String withinLimit(String answer) {
        Limits.checkAnswer(Limits.sizeInEnvelope(answer));
        return answer;
    }

    private String answerBatch(JsonNode items) {
        Limits.checkBatch(items.size());
        StringJoiner answers = new StringJoiner(",", "[", "]");
        long size = 1;
        for (JsonNode item : items) {
            String answer = Json.write(answerOrFailure(item), Limits::checkAnswer);
            size += Limits.sizeInEnvelope(answer) + 1;
            Limits.checkAnswer(size);
            answers.add(answer);
        }
        return answers.toString();
    }

    private Object answerOrFailure(JsonNode item) {
        try {
            return answerOne(item);
        } catch (Refusal refusal) {
            return new Failure(refusal.problem());
        }
    }

    private Object answerOne(JsonNode request) {
        if (request instanceof ObjectNode object) {
            JsonNode op = object.remove("op");
            String name = op == null || op.isNull() ? null : (String) Shape.Scalar.STRING.bind(op, "op");
            return run(operationNamed.apply(name), object);
        }
        return answerProblemInput(operationNamed.apply(null), request);
    }

    private <A extends Record> Object answerProblemInput(Operation<?, A> operation, JsonNode request) {
        RawBody<A> rawBody = operation.rawBody();
        if (!request.isTextual() || rawBody == null || rawBody.plainAnswer() == null) {
            throw ProblemCode.MALFORMED_JSON.refusal("Found " + Json.describe(request) + " where a request should be;"
                    + " for " + operation.name() + " that is an object such as " + operation.example() + ".");
        }
        return answerRaw(operation, rawBody, request);
    }

    private <Q extends Record, A extends Record> A run(Operation<Q, A> operation, JsonNode request) {
        return operation.handler().apply(operation.request().bind(request, query), deadline);
    }
}
