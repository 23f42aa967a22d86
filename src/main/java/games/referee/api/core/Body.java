package games.referee.api.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.json.Json;
import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Encoding;
import games.referee.text.Text;

/** The bytes of a body, told apart as JSON or raw by how they start and never by {@code Content-Type}. */
public final class Body {
    public enum Kind {
        EMPTY,
        REQUEST,
        BATCH,
        /** One JSON string, which a puzzle takes as its input. To other operations it is raw. */
        STRING,
        RAW
    }

    /** Enough to tell a body's kind, unless it starts with as many blanks. */
    private static final int START_BYTES = 8192;

    public static final Body NONE = new Body(new byte[0]);

    private final byte[] bytes;
    private final Kind kind;
    private final String start;

    public Body(byte[] bytes) {
        this.bytes = bytes;
        String head = Text.strip(Encoding.glimpse(bytes, START_BYTES));
        boolean tells = bytes.length <= START_BYTES || (head.length() > 100 && !head.startsWith("\""));
        String telling = tells ? head : Text.strip(Encoding.glimpse(bytes, bytes.length));
        this.kind = kindOf(telling);
        this.start = telling.substring(0, Math.min(telling.length(), START_BYTES));
    }

    /** What it looks like. {@link Route#kindOf} has the last word. */
    Kind kind() {
        return kind;
    }

    /** The first few thousand characters after any blanks. */
    String start() {
        return start;
    }

    /** Whether it has nothing but blanks. */
    public boolean isEmpty() {
        return kind == Kind.EMPTY;
    }

    public int size() {
        return bytes.length;
    }

    byte[] bytes() {
        return bytes;
    }

    /** For JSON, which is never in another charset. */
    public String text() {
        try {
            return Encoding.UTF_8.decode(bytes);
        } catch (Encoding.Mismatch e) {
            throw ProblemCode.MALFORMED_JSON.refusal("The JSON cannot be read: line " + e.line() + " is not in UTF-8.");
        }
    }

    JsonNode json() {
        return isEmpty() ? JsonNodeFactory.instance.objectNode() : Json.parse(Text.strip(text()));
    }

    private static Kind kindOf(String text) {
        if (text.isEmpty()) {
            return Kind.EMPTY;
        }
        int second = Text.skipBlanks(text, 1);
        return switch (text.charAt(0)) {
            case '{' -> text.startsWith("\"", second) || text.startsWith("}", second) ? Kind.REQUEST : Kind.RAW;
            case '[' -> Kind.BATCH;
            case '"' -> closingQuote(text) == text.length() - 1 ? Kind.STRING : Kind.RAW;
            default -> Kind.RAW;
        };
    }

    private static int closingQuote(String text) {
        int at = 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at;
    }
}
