package games.referee.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.reversi.Game;
import games.referee.support.NativePackage;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One run of the native command line's {@code reversi}. GNU time tells its memory.
 *
 * @param firstSeconds until its first byte of output
 */
record NativeCommand(Path output, double firstSeconds, double seconds, double megabytes) {

    static NativeCommand run(String words) throws IOException, InterruptedException {
        return run(NativePackage.COMMAND, words);
    }

    static NativeCommand run(Path executable, String words) throws IOException, InterruptedException {
        Path output = Path.of("target/command.out");
        Path memory = Path.of("target/command.memory");
        List<String> command =
                new ArrayList<>(List.of("time", "-o", memory.toString(), "-f", "%M", executable.toString(), "reversi"));
        command.addAll(List.of(words.split(" ", -1)));
        long started = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        while (Files.size(output) == 0 && process.isAlive()) {
            Thread.sleep(1);
        }
        long first = System.nanoTime();
        assertThat(process.waitFor()).as(words).isZero();
        return new NativeCommand(
                output,
                (first - started) / 1e9,
                (System.nanoTime() - started) / 1e9,
                Long.parseLong(Files.readString(memory).strip()) * 1024 / 1e6);
    }

    /** The seconds that two processes take side by side, which shows how much a second core is worth just then. */
    static double secondsForTwo(String words) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder((NativePackage.COMMAND + " reversi " + words).split(" ", -1))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        long started = System.nanoTime();
        for (Process process : List.of(command.start(), command.start())) {
            assertThat(process.waitFor()).as(words).isZero();
        }
        return (System.nanoTime() - started) / 1e9;
    }

    /** A file with the transcript of each game. */
    static Path fileOf(List<Game> games) throws IOException {
        return Files.write(
                Path.of("target/games-" + games.size() + ".txt"),
                games.stream().map(Game::transcript).toList());
    }

    /** Until the next run. */
    List<JsonNode> answers() throws IOException {
        try (Stream<String> lines = Files.lines(output)) {
            return lines.map(Trees::parse).toList();
        }
    }
}
