package games.referee.api.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.json.Json;
import games.referee.text.Text;
import java.util.Arrays;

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

    private final byte[] bytes;
    private final Kind kind;

    public Body(byte[] bytes) {
        this.bytes = bytes;
        String start = Text.strip(Text.decode(Arrays.copyOf(bytes, Math.min(bytes.length, START_BYTES))));
        boolean tells = bytes.length <= START_BYTES || (start.length() > 100 && !start.startsWith("\""));
        this.kind = kindOf(tells ? start : Text.strip(text()));
    }

    public Kind kind() {
        return kind;
    }

    byte[] bytes() {
        return bytes;
    }

    String text() {
        return Text.decode(bytes);
    }

    JsonNode json() {
        return kind == Kind.EMPTY ? JsonNodeFactory.instance.objectNode() : Json.parse(Text.strip(text()));
    }

    private static Kind kindOf(String text) {
        if (text.isEmpty()) {
            return Kind.EMPTY;
        }
        int second = Text.skipBlanks(text, 1);
        if ("{[".indexOf(text.charAt(0)) >= 0 && isRecordInDisguise(text)) {
            return Kind.RAW;
        }
        return switch (text.charAt(0)) {
            case '{' -> text.startsWith("\"", second) || text.startsWith("}", second) ? Kind.REQUEST : Kind.RAW;
            case '[' -> opensPgnTag(text, second) ? Kind.RAW : Kind.BATCH;
            case '"' -> closingQuote(text) == text.length() - 1 ? Kind.STRING : Kind.RAW;
            default -> Kind.RAW;
        };
    }

    /** A board in the brackets of the Generic Game Server, or a game in Othello Quest's JSON. */
    private static boolean isRecordInDisguise(String text) {
        boolean board = text.startsWith("[8") && text.length() > 2 && Text.isBlank(text.charAt(2));
        return board || (text.contains("\"position\"") && Json.startsWithObjectThatHas(text, "position", "moves"));
    }

    /** Whether a name and then a quote stand here, which no JSON array has. */
    private static boolean opensPgnTag(String text, int start) {
        int end = start;
        while (end < text.length() && (Character.isLetterOrDigit(text.charAt(end)) || text.charAt(end) == '_')) {
            end++;
        }
        return end > start
                && Character.isLetter(text.charAt(start))
                && text.startsWith("\"", Text.skipBlanks(text, end));
    }

    private static int closingQuote(String text) {
        int at = 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at;
    }
}
