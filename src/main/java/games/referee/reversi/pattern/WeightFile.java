package games.referee.reversi.pattern;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Signed bytes with no header, beside the class that uses them. */
public final class WeightFile {
    private WeightFile() {}

    /** From a static initialiser, the JVM reads it on first use, and a native image holds it to be paged in. */
    public static byte[] read(Class<?> owner, String name, int size) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            byte[] weights = requireNonNull(in, name).readAllBytes();
            if (weights.length != size) {
                throw new IllegalStateException(
                        "Found " + weights.length + " weights in " + name + ", but its layout has " + size);
            }
            return weights;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
