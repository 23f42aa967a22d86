package games.referee.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import games.referee.api.problem.ProblemCode;
import games.referee.api.problem.Refusal;
import games.referee.reversi.Square;
import games.referee.reversi.notation.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

public final class Json {

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .addModule(new SimpleModule()
                    .addSerializer(new EnumWriter())
                    .addSerializer(Square.class, ToStringSerializer.instance))
            .build();

    private static final ObjectReader TREE_READER = MAPPER.readerFor(JsonNode.class);

    private Json() {}

    /** Parses exactly one JSON value, or refuses the text. */
    public static JsonNode parse(String text) {
        try (JsonParser parser = MAPPER.createParser(text)) {
            JsonNode value = read(parser);
            if (parser.nextToken() != null) {
                throw malformed(parser.currentTokenLocation(), "more follows the request; a batch is one array");
            }
            return value;
        } catch (JsonEOFException e) {
            throw malformed(e.getLocation(), "it ends before every string, array and object is closed");
        } catch (JsonProcessingException e) {
            String cause =
                    e.getOriginalMessage().split(": was expecting|: enable `| \\(for | \\(not recognized|\n", 2)[0];
            throw malformed(e.getLocation(), Text.excerpt(cause, 120));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads the value that a parser stands at or before, refusing it as soon as it passes a limit.
     *
     * @throws IOException if the input is not JSON at all
     */
    public static JsonNode read(JsonParser parser) throws IOException {
        try {
            JsonNode value = TREE_READER.readValue(new BoundedParser(parser));
            return requireNonNullElse(value, NullNode.instance);
        } catch (StreamConstraintsException e) {
            throw malformed(parser.currentLocation(), "a number or a field name is far too long");
        } catch (MismatchedInputException e) {
            String name = requireNonNullElse(parser.currentName(), "");
            throw malformed(parser.currentTokenLocation(), "the field " + Text.quote(name) + " appears twice");
        }
    }

    public static String write(Object value) {
        return write(value, size -> {});
    }

    /** Writes a value, telling {@code sizeCheck} the number of bytes as it grows. */
    public static String write(Object value, IntConsumer sizeCheck) {
        // By way of bytes, where Jackson escapes surrogates, so that a lone one cannot break a later encoder.
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                sizeCheck.accept(size() + length);
                super.write(bytes, offset, length);
            }
        };
        try {
            JsonGenerator generator = MAPPER.createGenerator(out);
            MAPPER.writeValue(generator, value);
            generator.close();
        } catch (IOException e) {
            if (e.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            throw new UncheckedIOException(e);
        }
        return out.toString(UTF_8);
    }

    /** Has Jackson study a type now. Called from a static initialiser, that is while a native image is built. */
    static void prepareToWrite(Class<?> type) {
        MAPPER.writerFor(type);
    }

    /** How an enum constant is spelled in JSON: {@code ONLY_MOVER} is {@code only-mover}. */
    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A value as an error message names it. */
    public static String describe(JsonNode value) {
        return switch (value.getNodeType()) {
            case STRING -> "the string " + Text.quote(value.textValue());
            case NUMBER -> "the number " + Text.excerpt(value.asText(), 20);
            case ARRAY -> "an array";
            case OBJECT -> "an object";
            default -> Text.excerpt(value.asText(), 20);
        };
    }

    private static Refusal malformed(@Nullable JsonLocation at, String cause) {
        String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        return ProblemCode.MALFORMED_JSON.refusal("The JSON cannot be read" + where + ": " + cause + ".");
    }

    private static final class EnumWriter extends StdSerializer<Enum<?>> {
        EnumWriter() {
            super(Enum.class, false);
        }

        @Override
        public void serialize(Enum<?> constant, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeString(nameOf(constant));
        }
    }
}
