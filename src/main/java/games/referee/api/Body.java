package games.referee.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.json.Json;
import games.referee.reversi.notation.Text;

/** The bytes of an HTTP body, told apart as JSON or raw by how they start and never by {@code Content-Type}. */
final class Body {

    enum Kind {
        EMPTY,
        REQUEST,
        BATCH,
        RAW
    }

    private final String text;

    Body(byte[] bytes) {
        Limits.checkBody(bytes.length);
        this.text = Text.decode(bytes);
    }

    Kind kind() {
        int first = Text.skipBlanks(text, 0);
        if (first == text.length()) {
            return Kind.EMPTY;
        }
        int second = Text.skipBlanks(text, first + 1);
        return switch (text.charAt(first)) {
            case '{' -> text.startsWith("\"", second) || text.startsWith("}", second) ? Kind.REQUEST : Kind.RAW;
            case '[' -> opensPgnTag(second) ? Kind.RAW : Kind.BATCH;
            default -> Kind.RAW;
        };
    }

    JsonNode json() {
        return kind() == Kind.EMPTY ? JsonNodeFactory.instance.objectNode() : Json.parse(Text.strip(text));
    }

    String text() {
        return text;
    }

    /** Whether a name and then a quote stand here, which no JSON array has. */
    private boolean opensPgnTag(int start) {
        int end = start;
        while (end < text.length() && (Character.isLetterOrDigit(text.charAt(end)) || text.charAt(end) == '_')) {
            end++;
        }
        return end > start
                && Character.isLetter(text.charAt(start))
                && text.startsWith("\"", Text.skipBlanks(text, end));
    }
}
