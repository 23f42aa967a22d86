package games.referee.api.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.api.field.OneOrMany;
import games.referee.api.field.Range;
import games.referee.api.problem.ProblemCode;
import games.referee.reversi.Square;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The JSON form of a Java type. Binding, error messages and the OpenAPI schemas all follow from it. */
public sealed interface Shape permits Shape.Scalar, Shape.WholeNumber, Shape.Choice, Shape.ListOf, RecordShape {

    /** What a value must be, in words that can follow "must be". */
    String expectation();

    /** The Java value, or null if the JSON is of another form. Nothing is coerced. */
    @Nullable
    Object convert(JsonNode value, String path);

    /** The JSON that a query parameter stands for. */
    default JsonNode fromQuery(String text) {
        return TextNode.valueOf(text);
    }

    default Object bind(JsonNode value, String path) {
        Object bound = convert(value, path);
        if (bound == null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    path, path + " must be " + expectation() + ", but is " + Json.describe(value) + ".");
        }
        return bound;
    }

    static Shape of(Type type, @Nullable Range range) {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return new ListOf(of(list.getActualTypeArguments()[0], null));
        }
        Class<?> plain = (Class<?>) type;
        if (plain == String.class || plain == Square.class) {
            return Scalar.STRING;
        } else if (plain == Boolean.class || plain == boolean.class) {
            return Scalar.BOOLEAN;
        } else if (plain == ByteBuffer.class) {
            return Scalar.BYTES;
        } else if (plain == OneOrMany.class) {
            return Scalar.STRING_OR_STRINGS;
        } else if (plain == Integer.class || plain == int.class) {
            return range == null ? new WholeNumber(0, Integer.MAX_VALUE) : new WholeNumber(range.min(), range.max());
        } else if (plain.isEnum()) {
            return new Choice(List.of((Enum<?>[]) plain.getEnumConstants()));
        }
        return RecordShape.of(plain.asSubclass(Record.class));
    }

    enum Scalar implements Shape {
        STRING("a string"),
        BOOLEAN("true or false"),
        BYTES("a string in base64"),
        STRING_OR_STRINGS("a string or an array of strings");

        private final String expectation;

        Scalar(String expectation) {
            this.expectation = expectation;
        }

        @Override
        public String expectation() {
            return expectation;
        }

        @Override
        public @Nullable Object convert(JsonNode value, String path) {
            return switch (this) {
                case STRING -> value.textValue();
                case BOOLEAN -> value.isBoolean() ? value.booleanValue() : null;
                case BYTES -> bytes(value);
                case STRING_OR_STRINGS -> oneOrMany(value, path);
            };
        }

        @Override
        public JsonNode fromQuery(String text) {
            boolean flag = this == BOOLEAN && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"));
            return flag ? BooleanNode.valueOf(Boolean.parseBoolean(text)) : TextNode.valueOf(text);
        }

        private static @Nullable ByteBuffer bytes(JsonNode value) {
            if (value instanceof BinaryNode rawBody) {
                return ByteBuffer.wrap(rawBody.binaryValue());
            }
            try {
                // The base64 command wraps its lines.
                return value.isTextual()
                        ? ByteBuffer.wrap(Base64.getDecoder()
                                .decode(value.textValue()
                                        .replace("\n", "")
                                        .replace("\r", "")
                                        .strip()))
                        : null;
            } catch (IllegalArgumentException notBase64) {
                return null;
            }
        }

        private static @Nullable OneOrMany oneOrMany(JsonNode value, String path) {
            if (value.isTextual()) {
                return new OneOrMany.One(value.textValue());
            }
            List<Object> items = new ListOf(STRING).convert(value, path);
            return items == null
                    ? null
                    : new OneOrMany.Many(items.stream().map(String.class::cast).toList());
        }
    }

    record WholeNumber(int min, int max) implements Shape {

        private static final Pattern DIGITS = Pattern.compile("-?[0-9]{1,20}");

        @Override
        public String expectation() {
            return "a whole number from " + min + " to " + max;
        }

        @Override
        public @Nullable Integer convert(JsonNode value, String path) {
            boolean fits = value.canConvertToExactIntegral() && value.canConvertToInt();
            return fits && value.intValue() >= min && value.intValue() <= max ? value.intValue() : null;
        }

        @Override
        public JsonNode fromQuery(String text) {
            return DIGITS.matcher(text).matches()
                    ? BigIntegerNode.valueOf(new BigInteger(text))
                    : TextNode.valueOf(text);
        }
    }

    record Choice(List<Enum<?>> constants) implements Shape {

        public List<String> names() {
            return constants.stream().map(Json::nameOf).toList();
        }

        @Override
        public String expectation() {
            return String.join(" or ", names());
        }

        @Override
        public @Nullable Enum<?> convert(JsonNode value, String path) {
            return constants.stream()
                    .filter(constant -> Json.nameOf(constant).equalsIgnoreCase(value.textValue()))
                    .findFirst()
                    .orElse(null);
        }
    }

    record ListOf(Shape item) implements Shape {

        @Override
        public String expectation() {
            return "an array, each item " + item.expectation();
        }

        @Override
        public @Nullable List<Object> convert(JsonNode value, String path) {
            if (!value.isArray()) {
                return null;
            }
            return IntStream.range(0, value.size())
                    .mapToObj(index -> item.bind(value.get(index), path + "[" + index + "]"))
                    .toList();
        }
    }
}
