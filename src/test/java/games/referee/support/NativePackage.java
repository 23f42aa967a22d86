package games.referee.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The zip that {@code ./mvnw package -Dnative} builds. */
public final class NativePackage {

    private NativePackage() {}

    /** Unzips it into a folder and returns its executable. */
    public static Path unzip(Path zip, Path folder) throws IOException, InterruptedException {
        Program.Exit unzip = Program.run(Map.of(), "unzip", "-qo", zip.toString(), "-d", folder.toString());
        Path bootstrap = folder.resolve("bootstrap").toAbsolutePath();
        if (unzip.status() != 0 || !Files.isExecutable(bootstrap)) {
            throw new IllegalStateException(
                    zip + " has no executable bootstrap; build it with -Dnative. " + unzip.output());
        }
        return bootstrap;
    }
}
