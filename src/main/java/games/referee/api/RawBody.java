package games.referee.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How an operation takes a body that is not JSON: as the value of one field of its request.
 *
 * @param plainAnswer the one line that answers a raw body, or null where it gets the usual JSON
 */
public record RawBody<A>(
        String field, String example, @Nullable Function<A, String> plainAnswer) {

    /** A programming problem's own input, answered with that problem's own output. */
    static <A> RawBody<A> problemInput(String example, Function<A, String> output) {
        return new RawBody<>("input", example, output);
    }

    ObjectNode request(JsonNode content) {
        return JsonNodeFactory.instance.objectNode().set(field, content);
    }
}
