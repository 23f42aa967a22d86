package games.referee.api.problem;

import games.referee.api.field.Doc;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Square;
import games.referee.reversi.notation.Text;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** The fields that {@code illegal-move} adds to a problem or to a fault. */
@RegisterForReflection
public record IllegalMove(
        @Doc("With illegal-move: the discs placed, from 1, this one included")
        int moveNumber,

        @Doc("With illegal-move: the square, or pass") String move,

        @Doc("With illegal-move: what could have been played")
        List<Square> legalMoves) {

    public static IllegalMove of(IllegalMoveException illegal) {
        return new IllegalMove(illegal.moveNumber(), illegal.move().toString(), illegal.legalMoves());
    }

    public static String detailOf(IllegalMoveException illegal) {
        boolean runTogether = illegal.legalMoves().isEmpty();
        return illegal.getMessage()
                + (runTogether ? " Each game of a file needs a line of its own. " + Text.LOST_LINE_ENDS : "");
    }
}
