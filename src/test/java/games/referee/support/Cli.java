package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.field.Binary;
import games.referee.cli.CommandLine;
import games.referee.cli.Terminal;
import games.referee.text.Text;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A way to run {@code referee}. */
public interface Cli {

    record Result(int status, Binary printed, String err) {
        public byte[] bytes() {
            return printed.bytes();
        }

        public String out() {
            return new String(bytes(), UTF_8);
        }
    }

    Result run(List<String> words, byte[] input);

    /** Words that hold no blank. */
    default Result run(String words, String input) {
        return run(Text.words(words, 100), input.getBytes(UTF_8));
    }

    static Cli inThisProcess(boolean watched, Map<String, String> settings) {
        return (words, input) -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            int status = CommandLine.run(
                    words, new Terminal(new ByteArrayInputStream(input), out, err, () -> watched, settings::get));
            return new Result(status, new Binary(out.toByteArray()), err.toString(UTF_8));
        };
    }

    /** A process for each command, started in a folder outside the checkout. */
    static Cli asProcess(Path folder, String... program) {
        return (words, input) -> {
            try {
                ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(program), words.stream())
                                .toList())
                        .directory(folder.toFile())
                        .redirectInput(Files.write(folder.resolve("in"), input).toFile())
                        .redirectError(folder.resolve("err").toFile());
                builder.environment().put("LC_ALL", "C.UTF-8");
                Process process = builder.start();
                Binary out = new Binary(process.getInputStream().readAllBytes());
                return new Result(process.onExit().join().exitValue(), out, Files.readString(folder.resolve("err")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
