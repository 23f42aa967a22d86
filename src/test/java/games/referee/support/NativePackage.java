package games.referee.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The zip that {@code ./mvnw package -Dnative} builds. */
public final class NativePackage {

    public static final Path ZIP = Path.of("target/function.zip");

    public static final Path COMMAND = Path.of("target/referee").toAbsolutePath();

    private static final Path FOLDER = Path.of("target/function").toAbsolutePath();

    private static boolean unzipped;

    private NativePackage() {}

    /** Its executable, which the first call unzips. */
    public static Path bootstrap() throws IOException, InterruptedException {
        Path bootstrap = FOLDER.resolve("bootstrap");
        if (!unzipped) {
            // One left by an earlier build must not stand in for a zip that has none.
            Files.deleteIfExists(bootstrap);
            Program.Exit unzip = Program.run(Map.of(), "unzip", "-qo", ZIP.toString(), "-d", FOLDER.toString());
            if (unzip.status() != 0 || !Files.isExecutable(bootstrap)) {
                throw new IllegalStateException(
                        ZIP + " has no executable bootstrap; build it with -Dnative. " + unzip.output());
            }
            unzipped = true;
        }
        return bootstrap;
    }
}
