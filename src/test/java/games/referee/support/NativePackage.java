package games.referee.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The zip that {@code ./mvnw package -Dnative} builds. */
public final class NativePackage {

    public static final Path ZIP = Path.of("target/function.zip");

    public static final Path COMMAND = Path.of("target/referee").toAbsolutePath();

    private static Path unzipped;

    private NativePackage() {}

    /** Its executable, which the first call unzips. Tests run in several processes at once, so each has its own. */
    public static synchronized Path bootstrap() throws IOException, InterruptedException {
        if (unzipped == null) {
            Path folder = Files.createTempDirectory(ZIP.getParent(), "function").toAbsolutePath();
            Path bootstrap = folder.resolve("bootstrap");
            folder.toFile().deleteOnExit();
            bootstrap.toFile().deleteOnExit();
            Program.Exit unzip = Program.run(Map.of(), "unzip", "-q", ZIP.toString(), "-d", folder.toString());
            if (unzip.status() != 0 || !Files.isExecutable(bootstrap)) {
                throw new IllegalStateException(
                        ZIP + " has no executable bootstrap; build it with -Dnative. " + unzip.output());
            }
            unzipped = bootstrap;
        }
        return unzipped;
    }
}
