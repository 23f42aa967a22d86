package games.referee.api.reversi;

import games.referee.api.core.problem.IllegalMove;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Square;
import games.referee.text.Text;

/** An illegal move, as problems and faults tell it. */
final class IllegalMoves {
    private IllegalMoves() {}

    static Refusal refusal(IllegalMoveException illegal, String field) {
        return new Refusal(
                ProblemCode.ILLEGAL_MOVE.problem(field, detailOf(illegal)).with(fieldsOf(illegal)));
    }

    static IllegalMove fieldsOf(IllegalMoveException illegal) {
        return new IllegalMove(
                illegal.moveNumber(),
                illegal.move().toString(),
                illegal.legalMoves().stream().map(Square::toString).toList());
    }

    static String detailOf(IllegalMoveException illegal) {
        boolean runTogether = illegal.legalMoves().isEmpty();
        return illegal.getMessage()
                + (runTogether ? " Each game of a file needs a line of its own. " + Text.LOST_LINE_ENDS : "");
    }
}
