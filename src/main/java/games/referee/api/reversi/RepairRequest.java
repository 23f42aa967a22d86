package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Fault;
import games.referee.reversi.notation.Results;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Repair;
import games.referee.text.Text;
import games.referee.time.Deadline;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RepairRequest(
        @Doc(
                "One damaged game in any text format, or an array of squares. Outside PGN, ?? is a move that cannot be read")
        @Input
        OneOrMany moves,

        @Doc(GameFields.BOARD_DOC) @Nullable OneOrMany board,
        @Doc(GameFields.TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("The result, in place of any that the record has, as in 37-27, 1-0 or +10") @Nullable
        String result,

        @Doc("The board at the end") @Nullable OneOrMany finalBoard,

        @Doc("Whether the game was played to its end, by default true") @Nullable
        Boolean finished,

        @Doc("How many slips to allow, by default 3") @Range(min = 1, max = 4) @Nullable
        Integer maxEdits,

        @Doc("How many milliseconds to search, by default 1,000") @Range(min = 1, max = Limits.MAX_BUDGET_MS) @Nullable
        Integer budgetMs) {

    private static final int DEFAULT_EDITS = 3;
    private static final int DEFAULT_BUDGET_MS = 1_000;

    public RepairAnswer answer(Work work) {
        Deadline deadline = work.deadline(budgetMs, DEFAULT_BUDGET_MS);
        WrittenGame written = WrittenGame.read(moves, board, toMove);
        Entry entry = written.entry();
        checkRepairable(entry);
        Evidence evidence = new Evidence(
                written.start().position(),
                entry.moves().stream()
                        .filter(move -> move.filter(Move::isPass).isEmpty())
                        .map(move -> move.map(Move::square))
                        .toList(),
                result == null ? entry.results() : resultsOf(result),
                finalBoard == null
                        ? null
                        : Boards.read(finalBoard, null, "finalBoard").board(),
                requireNonNullElse(finished, true));
        return RepairAnswer.of(evidence, Repair.of(evidence, requireNonNullElse(maxEdits, DEFAULT_EDITS), deadline));
    }

    /** Damage to the moves is what is mended. Anything else has to be right, and some move has to be there. */
    private void checkRepairable(Entry entry) {
        boolean hasAMove = entry.moves().stream().anyMatch(Optional::isPresent);
        for (Fault fault : entry.faults()) {
            boolean tolerable = switch (fault.kind()) {
                case MOVE, CUT_SHORT -> hasAMove;
                case RESULT -> result != null;
                case START, SYNTAX, OTHER_GAME -> false;
            };
            if (!tolerable) {
                throw ProblemCode.UNREADABLE.refusal("moves", fault.detail());
            }
        }
    }

    private static List<Result> resultsOf(String written) {
        if (Results.isNoScore(written)) {
            return List.of();
        }
        return List.of(Results.read(written)
                .or(() -> Optional.of(written)
                        .filter(text -> text.matches("\\d{2,3} for black"))
                        .map(text -> new Result.BlackScore(Integer.parseInt(text.substring(0, text.indexOf(' '))))))
                .or(() -> Results.readMargin(written))
                .orElseThrow(() -> ProblemCode.INVALID_FIELD.refusal(
                        "result",
                        "result is " + Text.quote(written) + "; " + Results.FORMS
                                + ". For a margin with komi, send the record itself.")));
    }
}
