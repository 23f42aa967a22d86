package games.referee.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How an operation takes a body that is not JSON: as the value of one field of its request.
 *
 * @param binary whether the field takes the bytes as they came, rather than as text
 * @param plainAnswer the one line that answers a raw body, or null where it gets the usual JSON
 */
public record RawBody<A>(
        String field,
        String example,
        boolean binary,
        @Nullable Function<A, String> plainAnswer) {

    /** A programming problem's own input, answered with that problem's own output. */
    static <A> RawBody<A> problemInput(String example, Function<A, String> output) {
        return new RawBody<>("input", example, false, output);
    }

    static <A> RawBody<A> text(String field, String example) {
        return new RawBody<>(field, example, false, null);
    }

    static <A> RawBody<A> file(String field, String example) {
        return new RawBody<>(field, example, true, null);
    }

    ObjectNode request(JsonNode content) {
        return JsonNodeFactory.instance.objectNode().set(field, content);
    }
}
