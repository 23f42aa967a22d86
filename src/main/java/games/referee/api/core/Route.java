package games.referee.api.core;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a call is aimed: a path over HTTP, or two words at the command line.
 *
 * @param operation null for {@code batch}, whose items each have an {@code op}
 */
public record Route(OperationList function, @Nullable Operation<?, ?> operation) {

    public String name() {
        return operation == null ? "batch" : operation.name();
    }

    public String path() {
        return "/v1/" + function.name() + "/" + name();
    }

    public String summary() {
        return operation == null ? "Several requests in one array, each with its op" : operation.summary();
    }

    public List<String> methods() {
        return is(Operation.Trait.GET) ? List.of("GET", "POST") : List.of("POST");
    }

    public boolean is(Operation.Trait trait) {
        return operation != null && operation.is(trait);
    }

    /** The operations that a request here may be for. */
    public List<Operation<?, ?>> operations() {
        return operation == null ? function.operations() : List.of(operation);
    }

    public boolean searches() {
        return operations().stream().anyMatch(each -> each.is(Operation.Trait.SEARCH));
    }

    /** Whether the command line takes a file of many here. */
    public boolean splits() {
        return operation != null && operation.splitter() != null;
    }

    /** Whether the command line's files are one input here. */
    public boolean joins() {
        return operation != null && operation.joiner() != null;
    }

    public boolean takesSeveralFiles() {
        return splits() || joins() || is(Operation.Trait.REPORT);
    }

    boolean isRaw(Body body) {
        Body.Kind kind = kindOf(body);
        return kind == Body.Kind.RAW || kind == Body.Kind.STRING;
    }

    /** What a body is here: raw if an operation claims it, and otherwise what it looks like. */
    public Body.Kind kindOf(Body body) {
        boolean opensLikeJson = body.kind() == Body.Kind.REQUEST || body.kind() == Body.Kind.BATCH;
        return opensLikeJson && operations().stream().anyMatch(each -> each.claims(body)) ? Body.Kind.RAW : body.kind();
    }

    /** Refuses another program's list of games, each item of which would otherwise get an error of its own. */
    void checkThatSomeAreRequests(List<JsonNode> items) {
        String wanted = operation == null || operation.rawBody() == null
                ? null
                : operation.rawBody().wanted();
        if (wanted != null && items.size() > 1 && items.stream().noneMatch(this::mayBeARequest)) {
            throw ProblemCode.UNREADABLE.refusal(
                    "This JSON is no batch, since none of its items has only the fields of " + name() + ", as "
                            + example() + " has. For a file of games, " + wanted);
        }
    }

    private boolean mayBeARequest(JsonNode item) {
        return item.isObject()
                ? item.has("op")
                        || item.propertyStream()
                                .allMatch(field -> field.getValue().isNull()
                                        || operationFor(null).request().has(field.getKey()))
                : is(Operation.Trait.PUZZLE);
    }

    /** A body that works, as JSON. */
    public String example() {
        if (operation != null) {
            return operation.example();
        }
        return function.operations().stream()
                .limit(2)
                .map(each ->
                        "{\"op\": \"" + each.name() + "\", " + each.example().substring(1))
                .collect(joining(", ", "[", "]"));
    }

    /** The route for a line of a dialogue here. A line that is no batch may name any operation of the function. */
    public Route meantBy(Body line) {
        Body.Kind kind = kindOf(line);
        String op = kind == Body.Kind.REQUEST ? Run.takeOp(line.json()) : null;
        return kind == Body.Kind.BATCH
                ? this
                : new Route(function, op == null ? operationFor(null) : function.named(op));
    }

    /** The operation for a request with this {@code op}, or with none. */
    Operation<?, ?> operationFor(@Nullable String op) {
        if (operation == null) {
            return function.named(op);
        } else if (op != null && !op.equals(operation.name())) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "op", "op is " + Text.quote(op) + ", but this is " + name() + "; leave op out, or use batch.");
        }
        return operation;
    }
}
