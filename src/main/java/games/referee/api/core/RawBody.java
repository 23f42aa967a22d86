package games.referee.api.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.TextNode;

/**
 * How an operation takes a body that is not JSON: as the value of one field of its request.
 *
 * @param binary whether the field takes the bytes as they came, rather than as text
 */
public record RawBody(String field, String example, boolean binary) {

    JsonNode content(Body body) {
        return binary ? BinaryNode.valueOf(body.bytes()) : TextNode.valueOf(body.text());
    }
}
