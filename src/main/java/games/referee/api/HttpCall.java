package games.referee.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.api.problem.ProblemCode;
import games.referee.api.problem.Refusal;
import games.referee.reversi.notation.Text;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The contract for an HTTP request, whether the local server or a gateway received it. */
public final class HttpCall {

    private static final Logger LOG = Logger.getLogger(HttpCall.class.getName());

    /** Merely reading more than this takes long enough to be felt by other callers. */
    private static final int QUICK_BODY_BYTES = 64 * 1024;

    private final List<Operation<?, ?>> served;
    private final String method;
    private final String path;
    private final String query;
    private final byte[] bytes;

    /**
     * @param served the operations behind this door
     * @param query as it stands in the URL, still percent-encoded
     */
    public HttpCall(List<Operation<?, ?>> served, String method, String path, String query, byte[] body) {
        this.served = served;
        this.method = method;
        this.path = path;
        this.query = query;
        this.bytes = body;
    }

    /** Whether {@link #reply()} may take long enough to stall an event loop. */
    public boolean isLong() {
        try {
            Operation<?, ?> operation = Operations.routed(served, path);
            Limits.checkBody(bytes.length);
            return allows(operation)
                    && (operation.is(Operation.Trait.LONG)
                            || bytes.length > QUICK_BODY_BYTES
                            || new Body(bytes).kind() == Body.Kind.BATCH);
        } catch (Refusal quicklyRefused) {
            return false;
        }
    }

    /** Never throws: bad input and bugs both become problems. */
    public HttpReply reply() {
        try {
            Operation<?, ?> operation = Operations.routed(served, path);
            return allows(operation) ? answer(operation) : refuseMethod(operation);
        } catch (Refusal refusal) {
            return HttpReply.problem(refusal.problem());
        } catch (RuntimeException bug) {
            LOG.log(Level.SEVERE, "A request failed", bug);
            return HttpReply.problem(
                    ProblemCode.INTERNAL.problem(null, "This is a bug in Referee; its log has the cause."));
        }
    }

    private boolean allows(Operation<?, ?> operation) {
        return operation.methods().contains(method.equals("HEAD") ? "GET" : method);
    }

    private HttpReply refuseMethod(Operation<?, ?> operation) {
        String detail =
                path + " takes " + String.join(" or ", operation.methods()) + ", not " + Text.quote(method) + ".";
        return HttpReply.problem(ProblemCode.METHOD_NOT_ALLOWED.problem(null, detail))
                .withHeader("Allow", String.join(", ", operation.methods()));
    }

    private <A extends Record> HttpReply answer(Operation<?, A> operation) {
        Body body = new Body(bytes);
        Call call = new Call(op -> agreeing(operation, op), Query.parse(query));
        if (body.kind() != Body.Kind.RAW) {
            return HttpReply.json(call.answer(body.json()));
        }
        RawBody<A> rawBody = operation.rawBody();
        if (rawBody == null) {
            throw ProblemCode.MALFORMED_JSON.refusal("The body starts with " + Text.quote(Text.strip(body.text()))
                    + ", but " + operation.name() + " takes only JSON, such as " + operation.example() + ".");
        }
        JsonNode content = rawBody.binary() ? BinaryNode.valueOf(bytes) : TextNode.valueOf(body.text());
        Object answer = call.answerRaw(operation, rawBody, content);
        return answer instanceof String line
                ? HttpReply.text(Call.withinLimit(line + "\n"))
                : HttpReply.json(Call.write(answer));
    }

    private static Operation<?, ?> agreeing(Operation<?, ?> routed, @Nullable String op) {
        if (op != null && !op.equals(routed.name())) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "op", "op is " + Text.quote(op) + ", but the route is " + routed.route() + "; leave op out.");
        }
        return routed;
    }
}
