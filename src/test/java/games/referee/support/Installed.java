package games.referee.support;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;

/** The zip that {@code ./mvnw package} builds, unpacked as a user would: outside the checkout, under a name with a blank. */
public record Installed(Path home) {

    public static Installed in(Path folder) throws IOException, InterruptedException {
        Path programs = Files.createDirectories(folder.resolve("my programs"));
        Path zip = only(Path.of("target"), "referee-*.zip");
        // Java's own tools would drop the launcher's right to be run.
        Program.Exit unzip = Program.run(Map.of(), "unzip", "-q", zip.toString(), "-d", programs.toString());
        if (unzip.status() != 0) {
            throw new IllegalStateException(unzip.output());
        }
        return new Installed(only(programs, "*"));
    }

    public Path launcher() {
        return home.resolve("bin/referee");
    }

    /** Makes it the {@code referee} that a {@link Shell} in this folder finds. */
    public Path linkFrom(Path folder) throws IOException {
        return Files.createSymbolicLink(folder.resolve("referee"), folder.relativize(launcher()));
    }

    private static Path only(Path folder, String glob) throws IOException {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
            List<Path> all = StreamSupport.stream(found.spliterator(), false).toList();
            if (all.size() != 1) {
                throw new IllegalStateException("Expected one " + glob + " in " + folder + ", but found " + all);
            }
            return all.get(0);
        }
    }
}
