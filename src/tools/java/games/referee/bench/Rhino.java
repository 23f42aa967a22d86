package games.referee.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Matches;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;

/** GRhino, a peer engine, over the Go Text Protocol and without its opening book. */
final class Rhino implements Matches.Player, AutoCloseable {
    private final Process process;
    private final BufferedReader in;
    private final Samples millis = new Samples();

    Rhino(int level) throws IOException {
        process = new ProcessBuilder("gtp-rhino", "-b", "0", "-l", String.valueOf(level))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        in = process.inputReader(UTF_8);
    }

    @Override
    public Square moveIn(Game game, long seed) {
        ask("boardsize 8");
        ask("clear_board");
        game.steps().forEach(step -> ask("play " + step.color() + " " + step.square()));
        long started = System.nanoTime();
        String move = ask("genmove " + game.end().toMove().orElseThrow());
        millis.add((System.nanoTime() - started) / 1e6);
        return Square.named(move).orElseThrow(() -> new IllegalStateException("gtp-rhino played " + move));
    }

    double medianMillis() {
        return millis.median();
    }

    private String ask(String command) {
        try {
            process.getOutputStream().write((command + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            String answer = in.lines()
                    .filter(line -> line.startsWith("=") || line.startsWith("?"))
                    .findFirst()
                    .orElseThrow();
            assertThat(answer).as(command).startsWith("=");
            return answer.substring(1).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
