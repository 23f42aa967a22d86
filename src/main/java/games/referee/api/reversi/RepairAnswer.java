package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.Board;
import games.referee.reversi.Score;
import games.referee.reversi.repair.Candidate;
import games.referee.reversi.repair.Edit;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Fit;
import games.referee.reversi.repair.Repair;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {RepairAnswer.class, RepairAnswer.Suggestion.class, RepairAnswer.Change.class})
public record RepairAnswer(
        @Doc("none is proved, within maxEdits; unknown means that the budget ran out")
        Repair.Outcome outcome,

        @Doc("The finding in a sentence") String detail,

        @Doc(
                "Whether exactly one game fits, the result is not in doubt, and the record cannot just lack its last moves")
        boolean unique,

        @Doc("Whether the likeliest candidate has the result the other way round")
        boolean resultReversed,

        @Doc("Up to ten of the games that need the fewest slips, the likeliest first")
        List<Suggestion> candidates,

        @Doc("With to: the game as it stands, or with the mend that is accepted") @Nullable
        String text,

        @Doc(Searches.CUT_SHORT_DOC) boolean cutShort) {

    public record Suggestion(
            String moves,

            @Doc("With empty squares given to the winner if the game is over, and otherwise the discs")
            Score score,

            List<Change> edits,

            @Doc("Whether this game has the result the other way round")
            boolean resultReversed,

            @Doc("The result that takes the place of the recorded one; null if that stays") @Nullable
            String result,

            @Doc("All that it changes, in a sentence or two")
            String detail) {

        static Suggestion of(Candidate candidate, Evidence evidence) {
            Board end = candidate.game().end().board();
            return new Suggestion(
                    candidate.game().transcript(),
                    end.isFinished() ? end.discCount().withEmptySquares() : end.discCount(),
                    candidate.edits().stream().map(Change::of).toList(),
                    candidate.fit() == Fit.REVERSED,
                    RepairFinding.resultOf(candidate, evidence),
                    RepairFinding.of(candidate, evidence));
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

    static RepairAnswer of(Mend mend, @Nullable String text) {
        Repair repair = mend.repair();
        List<Suggestion> candidates = repair.candidates().stream()
                .map(candidate -> Suggestion.of(candidate, mend.evidence()))
                .toList();
        return new RepairAnswer(
                repair.outcome(),
                RepairFinding.of(repair, mend.evidence()),
                repair.unique(),
                !candidates.isEmpty() && candidates.get(0).resultReversed(),
                candidates,
                text,
                mend.cutShort());
    }
}
