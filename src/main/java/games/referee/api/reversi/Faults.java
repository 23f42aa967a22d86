package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Listener;
import games.referee.api.core.problem.IllegalMove;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.api.core.problem.Spelling;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Square;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Inspection;
import java.util.List;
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

    /** With the players, by whom a director knows a game. */
    static Listener.Remark remarkOn(Entry entry, int index, String text) {
        List<String> players = entry.game().players();
        return new Listener.Remark(
                entry.source().member(),
                entry.line(),
                Listener.Remark.nameOf(entry.source().number(), index) + ": "
                        + (players.isEmpty() ? "" : String.join(" - ", players) + ": ") + text);
    }

    /** For a file that is refused as a whole. Its field is the one that would help, if there is one. */
    static Refusal refusal(RuntimeException failure, String field) {
        if (failure instanceof UnreadableException unreadable) {
            String helpful =
                    unreadable.remedy() == null ? field : unreadable.remedy().field();
            return new Refusal(name -> ProblemCode.UNREADABLE
                    .problem(helpful, unreadable.detail(name::of))
                    .withHeaders(unreadable.headers()));
        }
        return ProblemCode.TOO_LARGE.refusal(field, requireNonNull(failure.getMessage()));
    }

    static Refusal refusal(Inspection inspection, String field, Function<Spelling, String> detail) {
        IllegalMove illegal = illegalMoveOf(inspection);
        return new Refusal(detail.andThen(spelled -> illegal == null
                        ? ProblemCode.UNREADABLE.problem(field, spelled)
                        : ProblemCode.ILLEGAL_MOVE.problem(field, spelled).with(illegal)))
                .withLostLineEnds(inspection.runsTogether());
    }
}
