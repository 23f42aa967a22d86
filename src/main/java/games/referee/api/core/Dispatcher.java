package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import games.referee.api.core.json.Json;
import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.json.Shape;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Takes a call from any door to its operation, and writes the answer, within that door's limits. */
public final class Dispatcher {
    private final Limits limits;

    public Dispatcher(Limits limits) {
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    /** A payload that was sent straight to a function. Bad input is a value too, so that Lambda does not retry it. */
    public Answer.JsonText invoke(OperationList function, JsonNode payload) {
        try {
            return new Run(Door.INVOKE, function.anyOperation(), Map.of(), Listener.NOBODY).answerJson(payload);
        } catch (Refusal refusal) {
            return Answer.failure(refusal.problemAt(Door.INVOKE));
        }
    }

    /** Throws a {@link Refusal} for bad input. */
    public Answer answer(Call call, Listener listener) {
        limits.checkBody(call.body().bytes().length);
        Run run = new Run(call.door(), call.route(), call.options(), listener);
        Operation<?, ?> operation = call.route().operation();
        Body.Kind kind = call.route().kindOf(call.body());
        if (kind == Body.Kind.BATCH || (kind == Body.Kind.STRING && call.route().is(Operation.Trait.PUZZLE))) {
            return run.answerJson(call.body().json());
        } else if (operation == null) {
            throw ProblemCode.MALFORMED_JSON.refusal(
                    "A batch is a JSON array, such as " + call.route().example() + ".");
        }
        boolean raw = kind == Body.Kind.RAW || kind == Body.Kind.STRING;
        return withinLimit(run.answerOne(operation, call.body(), raw, call.form()));
    }

    private <T extends Answer> T withinLimit(T answer) {
        limits.checkAnswer(Limits.sizeInEnvelope(answer));
        return answer;
    }

    /** One call under way. */
    private final class Run {
        private final Route route;
        private final Map<String, String> options;
        private Work work;

        Run(Door door, Route route, Map<String, String> options, Listener listener) {
            this.route = route;
            this.options = options;
            this.work = Work.start(door, limits, listener);
        }

        Answer answerOne(Operation<?, ?> operation, Body body, boolean raw, Call.Form form) {
            Operation.Answered answer;
            if (raw) {
                answer = runRaw(operation, rawBodyOf(operation, body).content(body));
            } else {
                JsonNode request = body.json();
                route.operationFor(takeOp(request));
                answer = operation.run(request, options, work);
            }
            boolean plain = switch (form) {
                case AS_SENT -> raw;
                case FILE -> raw || !operation.fileTypes().isEmpty();
                case JSON -> false;
            };
            return plain && operation.plainAnswer() != null
                    ? answer.plain().get()
                    : write(operation.answer(), answer.record());
        }

        Answer.JsonText answerJson(JsonNode request) {
            return request.isArray() ? answerBatch(request) : withinLimit(answerItem(request));
        }

        private Answer.JsonText answerBatch(JsonNode items) {
            Limits.checkBatch(items.size());
            work = new Work(work.door(), limits.sharedBy(items.size()), work.shared(), work.listener());
            StringJoiner answers = new StringJoiner(",", "[", "]");
            long size = 1;
            for (JsonNode item : items) {
                Answer.JsonText answer = answerOrFailure(item);
                size += Limits.sizeInEnvelope(answer) + 1;
                limits.checkAnswer(size);
                answers.add(answer.text());
            }
            return new Answer.JsonText(answers.toString());
        }

        private Answer.JsonText answerOrFailure(JsonNode item) {
            try {
                return answerItem(item);
            } catch (Refusal refusal) {
                Problem problem = refusal.problemAt(work.door());
                work.listener().fault(() -> new Listener.Remark(null, null, problem.detail()));
                return Answer.failure(problem);
            }
        }

        private Answer.JsonText answerItem(JsonNode item) {
            Operation<?, ?> operation = route.operationFor(takeOp(item));
            if (item.isObject()) {
                return write(
                        operation.answer(), operation.run(item, options, work).record());
            } else if (item.isTextual() && operation.is(Operation.Trait.PUZZLE)) {
                return write(
                        Scalar.STRING,
                        ((Answer.Line) runRaw(operation, item).plain().get()).text());
            }
            throw ProblemCode.MALFORMED_JSON.refusal("Found " + Json.describe(item) + " where a request should be;"
                    + " for " + operation.name() + " that is an object such as " + operation.example() + ".");
        }

        private Operation.Answered runRaw(Operation<?, ?> operation, JsonNode content) {
            String field = requireNonNull(operation.rawBody()).field();
            try {
                return operation.run(JsonNodeFactory.instance.objectNode().set(field, content), options, work);
            } catch (Refusal refusal) {
                // The caller never named the field that carries a raw body.
                throw field.equals(refusal.problem().field()) ? refusal.withoutField() : refusal;
            }
        }

        /** Stops writing at the limit, since a small request can have a huge answer. */
        private Answer.JsonText write(Shape shape, Object answer) {
            return new Answer.JsonText(JsonWriter.write(shape, answer, limits::checkAnswer));
        }
    }

    private static @Nullable String takeOp(JsonNode request) {
        JsonNode op = request instanceof ObjectNode object ? object.remove("op") : null;
        return op == null || op.isNull() ? null : (String) Scalar.STRING.bind(op, "op");
    }

    private static RawBody rawBodyOf(Operation<?, ?> operation, Body body) {
        if (operation.rawBody() == null) {
            throw ProblemCode.MALFORMED_JSON.refusal("The body starts with " + Text.quote(Text.strip(body.text()))
                    + ", but " + operation.name() + " takes only JSON, such as " + operation.example() + ".");
        }
        return operation.rawBody();
    }
}
