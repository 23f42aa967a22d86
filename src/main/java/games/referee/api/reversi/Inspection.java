package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.problem.IllegalMove;
import games.referee.reversi.Game;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.notation.Entry;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one entry of a file.
 *
 * @param replay as far as its moves can be read and played
 * @param fault null if it has none
 */
record Inspection(
        Entry entry,
        Replay replay,
        AuditAnswer.@Nullable FaultCode fault,
        @Nullable Result wrongResult) {

    static Inspection of(Entry entry) {
        Replay replay = entry.play();
        if (!entry.isReadable() || !replay.isLegal()) {
            return new Inspection(
                    entry,
                    replay,
                    entry.isReadable() ? AuditAnswer.FaultCode.ILLEGAL_MOVE : AuditAnswer.FaultCode.UNREADABLE,
                    null);
        }
        Result wrong = replay.isFinished() ? wrongResultOf(entry, replay.game()) : null;
        return new Inspection(entry, replay, wrong == null ? null : AuditAnswer.FaultCode.WRONG_RESULT, wrong);
    }

    /** A stated result that a finished game does not bear out. */
    static @Nullable Result wrongResultOf(Entry entry, Game game) {
        for (Result result : entry.results()) {
            if (!result.isBorneOutBy(game.end().board().discCount())) {
                return result;
            }
        }
        return null;
    }

    String detail() {
        return switch (requireNonNull(fault)) {
            case UNREADABLE -> entry.faults().get(0).detail();
            case ILLEGAL_MOVE -> IllegalMoves.detailOf(entry, replay);
            case WRONG_RESULT -> {
                Score discs = replay.game().end().board().discCount();
                yield "The recorded result is " + requireNonNull(wrongResult).text() + ", but the game ends " + score()
                        + (score().equals(discs) ? "." : " (" + discs + " in discs).");
            }
        };
    }

    Score score() {
        return replay.game().end().board().discCount().withEmptySquares();
    }

    @Nullable
    Integer faultLine() {
        if (!entry.isReadable()) {
            return entry.faults().get(0).line();
        }
        return replay.isLegal() ? null : entry.lineOf(replay.played());
    }

    @Nullable
    IllegalMove illegalMove() {
        return fault == AuditAnswer.FaultCode.ILLEGAL_MOVE
                ? IllegalMoves.fieldsOf(requireNonNull(replay.illegal()))
                : null;
    }
}
