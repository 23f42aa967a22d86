package games.referee.api.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntConsumer;

/** Writes values by their shapes. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonWriter() {}

    public static String write(Shape shape, Object value) {
        return write(shape, value, size -> {});
    }

    /** Writes a value, telling {@code sizeCheck} the number of bytes as it grows. */
    public static String write(Shape shape, Object value, IntConsumer sizeCheck) {
        // By way of bytes, where Jackson escapes surrogates, so that a lone one cannot break a later encoder.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] more, int offset, int length) {
                sizeCheck.accept(size() + length);
                super.write(more, offset, length);
            }
        };
        try {
            JsonGenerator out = FACTORY.createGenerator(bytes);
            shape.write(value, out);
            out.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(UTF_8);
    }
}
