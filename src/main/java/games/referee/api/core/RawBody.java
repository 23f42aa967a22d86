package games.referee.api.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.function.Predicate;

/**
 * How an operation takes a body that is not JSON: as the value of one field of its request.
 *
 * @param binary whether the field takes the bytes as they came, rather than as text
 * @param claims whether a body that starts with this text is raw, although it opens like a request or a batch
 */
public record RawBody(String field, String example, boolean binary, Predicate<String> claims) {

    RawBody(String field, String example, boolean binary) {
        this(field, example, binary, start -> false);
    }

    RawBody claiming(Predicate<String> starts) {
        return new RawBody(field, example, binary, starts);
    }

    JsonNode content(Body body) {
        return binary ? BinaryNode.valueOf(body.bytes()) : TextNode.valueOf(body.text());
    }
}
