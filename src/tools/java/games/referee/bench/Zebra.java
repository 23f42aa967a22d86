package games.referee.bench;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.engine.Matches;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Zebra, a peer engine that speaks no GTP, on one thread and without its opening book.
 *
 * @param folder has its executables and weights, and gets the files that it reads and writes
 */
record Zebra(Path folder) implements Matches.Player {
    private static final Pattern SQUARE = Pattern.compile("[a-h][1-8]");

    /** At depth 12, and perfect from 18 empty squares. */
    @Override
    public Square moveIn(Game game, long seed) {
        String side = game.end().toMove().orElseThrow() == Color.BLACK ? "Black" : "White";
        List<String> board = List.of(cellsOf(game.end()), side + " to move", "");
        return run("zebra -r 0 -l 12 18 18 12 18 18 -test -g referee.in", board, "current.mov").stream()
                .flatMap(line -> SQUARE.matcher(line).results())
                .flatMap(move -> Square.named(move.group()).stream())
                .findFirst()
                .orElseThrow();
    }

    /** Black's margins. */
    List<Integer> solve(List<Position> positions) {
        List<String> script = positions.stream()
                .map(position -> cellsOf(position) + (position.due() == Color.BLACK ? " X" : " O"))
                .toList();
        return run("scrzebra -script referee.in referee.out", script, "referee.out").stream()
                .filter(line -> line.contains(" - "))
                .map(line -> line.strip().split("[ -]+", 3))
                .map(score -> Integer.parseInt(score[0]) - Integer.parseInt(score[1]))
                .toList();
    }

    private List<String> run(String command, List<String> input, String output) {
        try {
            Files.write(folder.resolve("referee.in"), input);
            Files.deleteIfExists(folder.resolve(output));
            Process process = new ProcessBuilder(Stream.of(("./" + command + " -n 1 -b 0 -e 0").split(" ", -1))
                            .toList())
                    .directory(folder.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            assertThat(process.onExit().join().exitValue()).as(command).isZero();
            return Files.readAllLines(folder.resolve(output));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cellsOf(Position position) {
        return String.join("", Diagrams.rows(position.board()))
                .replace('b', 'X')
                .replace('w', 'O')
                .replace('.', '-');
    }
}
