package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Matches;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A process that speaks the Go Text Protocol. */
public final class GtpEngine implements Matches.Player, AutoCloseable {
    private final Process process;
    private final BufferedReader in;

    /** What it has on its board, as far as {@link #moveIn} knows. */
    private String transcript = "";

    public GtpEngine(List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        in = process.inputReader(UTF_8);
        if (send("known_command set_game").equals("= true")) {
            ask("set_game Othello");
        }
        ask("boardsize 8");
        ask("clear_board");
    }

    /** Sends no passes, since some engines refuse them. */
    @Override
    public Square moveIn(Game game, long seed) {
        if (!game.transcript().startsWith(transcript)) {
            ask("clear_board");
            transcript = "";
        }
        game.steps().stream()
                .skip(transcript.length() / 2)
                .forEach(step -> ask("play " + step.color() + " " + step.square()));
        String answer = ask("genmove " + game.end().toMove().orElseThrow());
        Square move = Square.named(answer).orElseThrow(() -> new IllegalStateException("The engine played " + answer));
        transcript = game.transcript() + move;
        return move;
    }

    /** The answer to a command that has to succeed. */
    public String ask(String command) {
        String response = send(command);
        assertThat(response).as(command).startsWith("=");
        return response.substring(1).strip();
    }

    /** The response, with its {@code =} or {@code ?}. */
    public String send(String command) {
        try {
            process.getOutputStream().write((command + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return in.lines()
                .dropWhile(line -> !line.startsWith("=") && !line.startsWith("?"))
                .takeWhile(line -> !line.isEmpty())
                .collect(joining("\n"))
                .strip();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
