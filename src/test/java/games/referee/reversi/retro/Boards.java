package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Symmetry;
import games.referee.reversi.diagram.Diagrams;
import games.referee.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** Boards for the tests and benchmarks of reconstruction. */
public final class Boards {
    private Boards() {}

    /** The position after each move of a game. */
    public static Stream<Position> along(Game game) {
        return game.steps().stream()
                .map(step -> new Position(step.board(), step.color().opponent()));
    }

    /**
     * The boards of a file in {@code reachability}, whose X is the side to move. Each comes in its four forms: X as
     * black or as white, mirrored or not.
     */
    public static List<List<Position>> labelled(String name) throws IOException {
        return Files.readAllLines(SharedData.path("reachability/" + name + ".txt")).stream()
                .map(line -> Diagrams.read(line).board())
                .map(board -> Stream.of(board, board.transformed(Symmetry.TOP_BOTTOM))
                        .flatMap(form -> Stream.of(Color.values())
                                .map(mover -> new Position(Board.of(mover, form.black(), form.white()), mover)))
                        .toList())
                .toList();
    }
}
