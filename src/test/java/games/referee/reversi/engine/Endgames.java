package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Solved positions, for tests and benchmarks. */
public final class Endgames {
    static final Path OUR_OWN = Path.of("src/test/resources/endgames.tsv");

    /** A position, and black's margin under perfect play. */
    public record Solved(String text, int margin) {
        public Position position() {
            return Diagrams.read(text).position();
        }

        public int empties() {
            return position().board().emptyCount();
        }

        /** The moves that an FFO line scores, each with black's margin. */
        public Map<Square, Integer> scoredMoves() {
            int sign = position().due() == Color.BLACK ? 1 : -1;
            return Pattern.compile("([A-H][1-8]):([-+]\\d+)")
                    .matcher(text)
                    .results()
                    .collect(Collectors.toMap(
                            move -> Square.named(move.group(1)).orElseThrow(),
                            move -> sign * Integer.parseInt(move.group(2))));
        }
    }

    private Endgames() {}

    /** From the engine's own games, solved by {@link PlainSearch}. {@code OwnEndgames} makes the file. */
    static List<Solved> ofOurOwn() throws IOException {
        return read(OUR_OWN);
    }

    public static List<Solved> fromTournaments() throws IOException {
        return read(SharedData.path("endgames.tsv"));
    }

    private static List<Solved> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.split("\t", 3))
                .map(cells -> new Solved(cells[0], Integer.parseInt(cells[cells.length - 1])))
                .toList();
    }

    /** The FFO positions of a file, such as {@code 1-19}. Each line has its best move first. */
    public static List<Solved> ffo(String numbers) throws IOException {
        return Files.readAllLines(SharedData.path("records/fforum-" + numbers + ".obf")).stream()
                .filter(line -> !line.isBlank())
                .map(line ->
                        new Solved(line, (line.contains(" X;") ? 1 : -1) * Integer.parseInt(line.split("[:;]", 4)[2])))
                .toList();
    }
}
