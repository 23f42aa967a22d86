package games.referee.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.HostileFiles;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.reading.UnreadableException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Jazzer's entry point for slow files. It throws at one that takes over ten times as long as real games of its size. */
public final class Slowness {
    private static final int LENGTH = 100_000;
    private static final int ALLOWED_RATIO = 10;
    private static final String REAL = HostileFiles.transcripts(LENGTH + 25_000);

    private Slowness() {}

    public static void fuzzerInitialize() throws IOException {
        Path corpus = Files.createDirectories(Path.of("target/fuzz-slow"));
        for (HostileFiles.Recipe recipe : HostileFiles.ALL) {
            Files.writeString(corpus.resolve("seed" + recipe.hashCode()), recipe.start() + '\1' + recipe.repeated());
        }
    }

    /** What follows the byte 1 is repeated. */
    public static void fuzzerTestOneInput(byte[] input) {
        String[] parts = new String(input, ISO_8859_1).split("\1", 2);
        if (parts.length == 2 && !parts[1].isEmpty()) {
            HostileFiles.Recipe recipe = new HostileFiles.Recipe(parts[0], parts[1]);
            String file = recipe.file(LENGTH);
            // Code that has not been compiled yet is slow once, so only what stays slow counts.
            if (IntStream.range(0, 30).allMatch(again -> nanosPerByte(file) > ALLOWED_RATIO * nanosPerByte(REAL))) {
                throw new AssertionError(
                        "%s takes %.0f times as long".formatted(recipe, nanosPerByte(file) / nanosPerByte(REAL)));
            }
        }
    }

    private static double nanosPerByte(String file) {
        long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        try {
            GameFile.read(file, Hints.NONE, entry -> entry.game().play(), line -> {});
        } catch (UnreadableException | TooLargeException refused) {
            // Refusing is reading too.
        }
        return (double) (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started) / file.length();
    }
}
