package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Replay;
import games.referee.reversi.Score;
import games.referee.reversi.repair.Candidate;
import games.referee.reversi.repair.Edit;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Repair;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {RepairAnswer.class, RepairAnswer.Suggestion.class, RepairAnswer.Change.class})
public record RepairAnswer(
        @Doc("none is proved, within maxEdits; unknown means that the budget ran out")
        Repair.Outcome outcome,

        @Doc("The finding in a sentence") String detail,

        @Doc("Whether a complete search found exactly one game")
        boolean unique,

        @Doc("Up to ten of the games that need the fewest edits, the likeliest first")
        List<Suggestion> candidates) {

    public record Suggestion(
            String moves,

            @Doc("With empty squares given to the winner if the game is over, and otherwise the discs")
            Score score,

            List<Change> edits) {

        static Suggestion of(Candidate candidate) {
            Board end = candidate.game().end().board();
            return new Suggestion(
                    candidate.game().transcript(),
                    end.isFinished() ? end.discCount().withEmptySquares() : end.discCount(),
                    candidate.edits().stream().map(Change::of).toList());
        }
    }

    public record Change(
            Edit.Kind kind,

            @Doc("Among the written moves, without passes; an insert goes before it")
            int moveNumber,

            @Doc("The move written there, or ??; null for an insert") @Nullable
            String written,

            @Doc("The move that belongs there; null for a delete") @Nullable
            String played,

            @Doc("A sentence to check against the paper") String detail) {

        static Change of(Edit edit) {
            return new Change(
                    edit.kind(),
                    edit.moveNumber(),
                    edit.kind() == Edit.Kind.INSERT ? null : Objects.toString(edit.written(), "??"),
                    edit.kind() == Edit.Kind.DELETE ? null : Objects.toString(edit.played(), "??"),
                    edit.sentence());
        }
    }

    static RepairAnswer of(Evidence evidence, Repair repair) {
        return new RepairAnswer(
                repair.outcome(),
                conflictIn(evidence, repair) + findingOf(repair),
                repair.isUnique(),
                repair.candidates().stream().map(Suggestion::of).toList());
    }

    /** Where the moves are legal as they stand, the fault may as well lie with what they are compared to. */
    private static String conflictIn(Evidence evidence, Repair repair) {
        List<Move> moves = evidence.written().stream()
                .flatMap(Optional::stream)
                .map(Move::at)
                .toList();
        Replay replay = Game.attempt(evidence.start(), moves);
        Board end = replay.game().end().board();
        if (repair.outcome() == Repair.Outcome.INTACT
                || moves.size() < evidence.written().size()
                || !replay.isLegal()) {
            return "";
        } else if (!end.isFinished() && evidence.finished()) {
            return "The moves are legal, but stop before the end; if the game did, say that finished is false. ";
        }
        return evidence.results().stream()
                .filter(result -> end.isFinished() && !result.isBorneOutBy(end.discCount()))
                .findFirst()
                .map(result -> "The moves are legal and end " + end.discCount().withEmptySquares() + ", not "
                        + result.text() + ", so either the moves or the result is wrong. ")
                .orElse("The moves are legal but end on another board, so either the moves or finalBoard is wrong. ");
    }

    private static String findingOf(Repair repair) {
        String edits = repair.editCount() + (repair.editCount() == 1 ? " edit" : " edits");
        String games = (repair.complete() ? "" : "At least ")
                + repair.gameCount()
                + (repair.gameCount() == 1 ? " legal game fits" : " legal games fit");
        return switch (repair.outcome()) {
            case INTACT ->
                "The squares as written make a legal game that agrees with all that is given. Written passes and colours are not looked at.";
            case REPAIRED ->
                games
                        + (repair.editCount() == 0
                                ? " once the unreadable moves are filled in."
                                : " with " + edits + ", and none with fewer.");
            case NONE -> "No legal game fits within " + edits + ".";
            case UNKNOWN ->
                "The time ran out"
                        + (repair.editCount() < 1
                                ? "."
                                : ", after no legal game was found to fit within " + edits + ".");
        };
    }
}
