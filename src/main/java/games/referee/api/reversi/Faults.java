package games.referee.api.reversi;

import games.referee.api.core.problem.IllegalMove;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.api.core.problem.Spelling;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Square;
import games.referee.reversi.record.Inspection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's fault, as problems and answers tell it. */
final class Faults {
    private Faults() {}

    /** Null unless that is the fault. */
    static @Nullable IllegalMove illegalMoveOf(Inspection inspection) {
        IllegalMoveException illegal = inspection.replay().illegal();
        if (illegal == null || inspection.fault() != Inspection.Fault.ILLEGAL_MOVE) {
            return null;
        }
        return new IllegalMove(
                illegal.moveNumber(),
                illegal.move().toString(),
                illegal.legalMoves().stream().map(Square::toString).toList());
    }

    static Refusal refusal(Inspection inspection, String field, Function<Spelling, String> detail) {
        IllegalMove illegal = illegalMoveOf(inspection);
        return new Refusal(detail.andThen(spelled -> illegal == null
                        ? ProblemCode.UNREADABLE.problem(field, spelled)
                        : ProblemCode.ILLEGAL_MOVE.problem(field, spelled).with(illegal)))
                .withLostLineEnds(inspection.runsTogether());
    }
}
