package games.referee.api.core.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.OneOrMany;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value that JSON holds in one piece, with the way there and back. */
public record Scalar(Kind kind, String expectation, Reader reader, Writer writer) implements Shape {

    public enum Kind {
        STRING,
        BOOLEAN,
        NUMBER,
        BASE64,
        STRING_OR_STRINGS
    }

    /** Gives null for JSON of another form. */
    public interface Reader {
        @Nullable
        Object read(JsonNode value, String path);
    }

    public interface Writer {
        void write(Object value, JsonGenerator out) throws IOException;
    }

    public static final Scalar STRING = spelled("a string", Optional::of);
    public static final Scalar BOOLEAN = new Scalar(
            Kind.BOOLEAN,
            "true or false",
            (value, path) -> value.isBoolean() ? value.booleanValue() : null,
            (value, out) -> out.writeBoolean((Boolean) value));
    static final Scalar NUMBER = new Scalar(
            Kind.NUMBER,
            "a number",
            (value, path) -> value.isNumber() ? value.doubleValue() : null,
            (value, out) -> out.writeNumber((Double) value));
    static final Scalar BYTES = new Scalar(
            Kind.BASE64,
            "a string in base64",
            (value, path) -> bytes(value),
            (value, out) -> out.writeBinary(((Binary) value).bytes()));
    static final Scalar STRING_OR_STRINGS =
            new Scalar(Kind.STRING_OR_STRINGS, "a string or an array of strings", Scalar::oneOrMany, (value, out) -> {
                if (value instanceof OneOrMany.Many many) {
                    new ListOf(STRING).write(many.texts(), out);
                } else {
                    out.writeString(((OneOrMany.One) value).text());
                }
            });

    private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,20}(\\.[0-9]{1,20})?");

    /** A type that is written as its {@code toString()}. */
    public static Scalar spelled(String expectation, Function<String, Optional<?>> parser) {
        return new Scalar(
                Kind.STRING,
                expectation,
                (value, path) ->
                        value.isTextual() ? parser.apply(value.textValue()).orElse(null) : null,
                (value, out) -> out.writeString(value.toString()));
    }

    @Override
    public @Nullable Object convert(JsonNode value, String path) {
        return reader.read(value, path);
    }

    @Override
    public void write(Object value, JsonGenerator out) throws IOException {
        writer.write(value, out);
    }

    @Override
    public JsonNode fromText(String text) {
        if (kind == Kind.BOOLEAN && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
            return BooleanNode.valueOf(Boolean.parseBoolean(text));
        }
        return kind == Kind.NUMBER && DECIMAL.matcher(text).matches()
                ? DoubleNode.valueOf(Double.parseDouble(text))
                : TextNode.valueOf(text);
    }

    private static @Nullable Binary bytes(JsonNode value) {
        if (value instanceof BinaryNode rawBody) {
            return new Binary(rawBody.binaryValue());
        } else if (!value.isTextual()) {
            return null;
        }
        // The base64 command wraps its lines.
        String unwrapped = value.textValue().replace("\n", "").replace("\r", "").strip();
        try {
            return new Binary(Base64.getDecoder().decode(unwrapped));
        } catch (IllegalArgumentException notBase64) {
            return null;
        }
    }

    private static @Nullable OneOrMany oneOrMany(JsonNode value, String path) {
        if (value.isTextual()) {
            return new OneOrMany.One(value.textValue());
        }
        if (value.isArray() && !value.isEmpty() && value.valueStream().allMatch(JsonNode::isArray)) {
            // A grid, with a value for each cell.
            return new OneOrMany.Many(value.valueStream()
                    .map(row -> row.valueStream().map(JsonNode::asText).collect(joining(" ")))
                    .toList());
        }
        List<Object> items = new ListOf(STRING).convert(value, path);
        return items == null
                ? null
                : new OneOrMany.Many(items.stream().map(String.class::cast).toList());
    }
}
