package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.notation.Format;
import games.referee.reversi.notation.Results;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenMove;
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

        @Doc(Upload.FROM_DOC) @CommandLineOnly @Nullable Format from,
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
        GivenGame given = GivenGame.read(moves, from, board, toMove);
        WrittenGame game = given.entry().game();
        checkRepairable(game);
        Evidence evidence = new Evidence(
                given.start().position(),
                game.moves().stream()
                        .filter(move -> !(move instanceof WrittenMove.Pass))
                        .map(move -> Optional.ofNullable(move.move()).map(Move::square))
                        .toList(),
                result == null ? game.results() : resultsOf(result),
                finalBoard == null
                        ? null
                        : Boards.read(finalBoard, null, "finalBoard").board(),
                requireNonNullElse(finished, true));
        return RepairAnswer.of(evidence, Repair.of(evidence, requireNonNullElse(maxEdits, DEFAULT_EDITS), deadline));
    }

    /** Damage to the moves is what is mended. Anything else has to be right, and some move has to be there. */
    private void checkRepairable(WrittenGame game) {
        boolean hasAMove = game.moves().stream().anyMatch(move -> move.move() != null);
        for (Flaw flaw : game.flaws()) {
            boolean tolerable = switch (flaw.kind()) {
                case MOVE, CUT_SHORT -> hasAMove;
                case RESULT -> result != null;
                case START, SYNTAX, RUN_TOGETHER, OTHER_GAME -> false;
            };
            if (!tolerable) {
                throw ProblemCode.UNREADABLE
                        .refusal("moves", flaw.detail())
                        .withLostLineEnds(flaw.kind() == Flaw.Kind.RUN_TOGETHER);
            }
        }
    }

    private static List<Result> resultsOf(String written) {
        if (Results.isNoScore(written)) {
            return List.of();
        }
        return List.of(Results.read(written)
                .or(() -> Results.readMargin(written))
                .orElseThrow(() -> ProblemCode.INVALID_FIELD.refusal(
                        "result",
                        "result is " + Text.quote(written) + "; " + Results.FORMS
                                + ". For a margin with komi, send the record itself.")));
    }
}
