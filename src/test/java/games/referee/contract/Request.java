package games.referee.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.support.Trees;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** What a case sends, before a door wraps it. */
public record Request(
        Judge judge, String op, String method, String query, ByteBuffer content, Form form, boolean networkOnly) {

    public enum Form {
        JSON,
        /** The puzzle's own input, which a direct invoke sends as a JSON string. */
        PUZZLE_INPUT,
        /** A body or a query, which a direct invoke cannot carry. */
        RAW
    }

    /** A request in JSON as {@link Trees#literal} reads it. */
    public static Request json(Judge judge, String op, String relaxed) {
        return of(judge, op, Trees.literal(relaxed).toString().getBytes(UTF_8), Form.JSON);
    }

    public static Request puzzleInput(Judge judge, String op, String input) {
        return of(judge, op, input.getBytes(UTF_8), Form.PUZZLE_INPUT);
    }

    public static Request raw(Judge judge, String op, String body) {
        return raw(judge, op, body.getBytes(UTF_8));
    }

    public static Request raw(Judge judge, String op, byte[] body) {
        return of(judge, op, body, Form.RAW);
    }

    private static Request of(Judge judge, String op, byte[] body, Form form) {
        return new Request(judge, op, "POST", "", ByteBuffer.wrap(body), form, false);
    }

    public Request withQuery(String other) {
        return new Request(judge, op, method, other, content, Form.RAW, networkOnly);
    }

    public Request withMethod(String other) {
        return new Request(judge, op, other, query, content, Form.RAW, networkOnly || !other.equals("GET"));
    }

    /** About something that the command line has not: a route, a method, a query's syntax or Lambda's limits. */
    public Request overTheNetwork() {
        return new Request(judge, op, method, query, content, form, true);
    }

    public Optional<Route> route() {
        return judge.function().routes().stream()
                .filter(route -> route.name().equals(op))
                .findFirst();
    }

    /** All that a door can tell two requests apart by, short of reading them. */
    record Outline(String path, String method, boolean hasQuery, Form form, Bytes bytes) {}

    enum Bytes {
        NONE,
        ASCII,
        UNICODE,
        BINARY
    }

    Outline outline() {
        return new Outline(path(), method, !query.isEmpty(), form, bytes());
    }

    Bytes bytes() {
        String text = new String(body(), UTF_8);
        if (!Arrays.equals(text.getBytes(UTF_8), body())) {
            return Bytes.BINARY;
        } else if (text.isEmpty()) {
            return Bytes.NONE;
        }
        return text.length() == content.remaining() ? Bytes.ASCII : Bytes.UNICODE;
    }

    public String path() {
        return "/v1/" + judge.functionName() + "/" + op;
    }

    public byte[] body() {
        byte[] body = new byte[content.remaining()];
        content.duplicate().get(body);
        return body;
    }

    /** Expects a 200 whose JSON holds these fields; see {@link Trees#assertHolds}. */
    public Case answers(String fields) {
        return new Case(this, reply -> reply.assertJson(200, "application/json", fields));
    }

    /** Expects exactly this line. */
    public Case prints(String line) {
        return new Case(this, reply -> assertThat(reply).isEqualTo(new Reply(200, "text/plain", line + "\n")));
    }

    /** Expects a file of this type, which if it is a PNG comes to the check in base64. */
    public Case givesFile(String mediaType, Consumer<String> check) {
        return new Case(this, reply -> {
            assertThat(reply.status()).as(reply.body()).isEqualTo(200);
            assertThat(reply.mediaType()).isIn(mediaType, Reply.UNTYPED);
            check.accept(reply.body());
        });
    }

    /** Expects a problem that also holds these fields. */
    public Case refused(int status, String code, String fields) {
        return new Case(this, reply -> {
            String common = "{status: %d, code: '%s', title: '~', detail: '~'}".formatted(status, code);
            reply.assertJson(status, "application/problem+json", common);
            reply.assertJson(status, "application/problem+json", fields);
            assertThat(reply.body()).as("echoed input is cut short").hasSizeLessThan(1000);
        });
    }

    @Override
    public String toString() {
        String start = new String(body(), 0, Math.min(90, content.remaining()), UTF_8).replaceAll("\\p{C}", "·");
        return method + " " + op + (query.isEmpty() ? "" : "?" + query) + " " + start;
    }
}
