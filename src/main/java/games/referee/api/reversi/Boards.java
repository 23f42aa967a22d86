package games.referee.api.reversi;

import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.notation.NoGames;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Setup;
import org.jspecify.annotations.Nullable;

/** Reads the boards in requests. */
final class Boards {

    static final String DOC = "Eight strings or one. Black is b, x, * or ●, white is w, o or ○, and empty is ., - or _";

    private Boards() {}

    /** The board, with the side to move from the board's own text or from {@code toMove}. */
    static Setup read(OneOrMany board, @Nullable Color toMove, String field) {
        Setup diagram;
        try {
            diagram = board.read(text -> Diagrams.read(NoGames.unlessARequest(text)), Diagrams::read);
        } catch (UnreadableException e) {
            throw ProblemCode.UNREADABLE.refusal(field, e.detail());
        }
        if (toMove != null && diagram.toMove() == toMove.opponent()) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "toMove",
                    name -> name.of("toMove") + " is " + toMove + ", but the board's text says " + toMove.opponent()
                            + "; give one.");
        }
        return toMove == null ? diagram : new Setup(diagram.board(), toMove);
    }
}
