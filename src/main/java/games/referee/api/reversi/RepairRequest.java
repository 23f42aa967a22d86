package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.SearchTime;
import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Repair;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record RepairRequest(
        @Doc(
                "One damaged game in any text format, or an array of squares. Outside PGN, ?? is a move that cannot be read")
        @Input
        OneOrMany moves,

        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc(GameFields.BOARD_DOC) @Nullable OneOrMany board,
        @Doc(GameFields.TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("The result, in place of any that the record has, as in 37-27, 1-0 or +10") @Nullable
        String result,

        @Doc("The board at the end") @Nullable OneOrMany finalBoard,

        @Doc(
                "Whether the game was played to its end; by default true, unless its record has a resignation or the clock")
        @Nullable
        Boolean finished,

        @Doc("The format in which to write the game, if it is intact or its mend is unique") @Nullable
        Export to,

        @Doc("How many slips to allow, by default 3") @Range(min = 1, max = 4) @Nullable
        Integer maxEdits,

        @Doc("How many milliseconds to search, by default 1,000")
        @Range(min = 1, max = Limits.MAX_BUDGET_MS, commandLineMax = Limits.COMMAND_LINE_BUDGET_MS)
        @Nullable
        Integer budgetMs)
        implements GameRequest<RepairAnswer> {

    private static final int DEFAULT_EDITS = 3;
    private static final int DEFAULT_BUDGET_MS = 1_000;

    public RepairAnswer answer(Work work) {
        return answer(GivenGame.read(moves, hints(), board, toMove), work);
    }

    @Override
    public RepairAnswer answer(Entry entry, Work work) {
        return answer(GivenGame.of(entry, board, toMove), work);
    }

    /** A file that it writes has to keep such a game. */
    @Override
    public boolean takesResultsAlone() {
        return to != null;
    }

    private RepairAnswer answer(GivenGame given, Work work) {
        WrittenGame game = result == null
                ? given.entry().game()
                : GivenResult.applyTo(given.entry().game(), result, "result");
        checkRepairable(game);
        boolean resultAlone = game.isWithoutMoves() && (game.recorded() != null || game.isBye());
        Evidence evidence = new Evidence(
                given.start().position(),
                game.moves().squares(),
                game.results(),
                finalBoard == null
                        ? null
                        : Boards.read(finalBoard, null, "finalBoard").board(),
                !resultAlone && requireNonNullElse(finished, game.award() == null));
        SearchTime.Share time = work.time().take(requireNonNullElse(budgetMs, DEFAULT_BUDGET_MS));
        Repair repair = Repair.of(evidence, requireNonNullElse(maxEdits, DEFAULT_EDITS), time.deadline());
        // The deadline may also have stopped the ranking of the games that were found.
        boolean stopped = repair.ranOutOfTime()
                || (repair.candidates().size() > 1 && time.deadline().hasPassed());
        String text = to == null ? null : new Mend(game, evidence, repair).write(to, finished == null, work.listener());
        return RepairAnswer.of(evidence, repair, text, stopped && time.shortened());
    }

    /** Damage to the moves is what is mended. Anything else has to be right, and some move has to be there. */
    private static void checkRepairable(WrittenGame game) {
        boolean hasAMove = game.moves().squares().stream().anyMatch(Optional::isPresent);
        for (Flaw flaw : game.flaws()) {
            boolean tolerable = switch (flaw.kind()) {
                case MOVE, CUT_SHORT -> hasAMove;
                case RESULT, SCORE, START, SYNTAX, RUN_TOGETHER, OTHER_GAME -> false;
            };
            if (!tolerable) {
                throw ProblemCode.UNREADABLE
                        .refusal("moves", flaw.detail())
                        .withLostLineEnds(flaw.kind() == Flaw.Kind.RUN_TOGETHER);
            }
        }
    }
}
