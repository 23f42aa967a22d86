package games.referee.reversi.notation;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A written board: eight rows of cells, perhaps framed, and perhaps followed by the side to move as in the OBF form
 * {@code <64 cells> X; A2:+38;}.
 */
public record Diagram(Board board, @Nullable Color toMove) {

    /** The side that is stated, or else the one that the disc count suggests. */
    public Position position() {
        return new Setup(board, toMove).position();
    }

    public static Diagram read(String written) {
        return of(UnreadableException.around(() -> Diagrams.read(NoGames.unlessARequest(written))));
    }

    /** Reads a board that comes as one string for each row. */
    public static Diagram read(List<String> rows) {
        return of(UnreadableException.around(() -> Diagrams.read(rows)));
    }

    /** Eight rows of {@code .}, {@code b} and {@code w}. */
    public static List<String> rows(Board board) {
        return Diagrams.rows(board);
    }

    static Diagram of(Setup setup) {
        return new Diagram(setup.board(), setup.toMove());
    }
}
