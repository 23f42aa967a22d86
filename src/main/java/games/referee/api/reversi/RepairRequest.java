package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Listener;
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
import games.referee.reversi.record.Inspection;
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

        @Doc("The format in which to write the game, as it stands unless a mend is accepted") @Nullable
        Export to,

        @Doc("With to, the mends to apply: unique, or indexes of games as in 3,7:2, where :2 is the second candidate")
        @Nullable
        Acceptance accept,

        @Doc("Whether to leave out a game that the format cannot hold, rather than refuse the file")
        @CommandLineOnly
        @Nullable
        Boolean skipFaulty,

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
    public void checkThatItSuitsEachGame() {
        if (to == Export.SAME || accept != null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "to", "--to same and --accept write the whole file, so they go with --to and without --json.");
        }
    }

    @Override
    public RepairAnswer answer(Entry entry, Work work) {
        return answer(GivenGame.of(entry, board, toMove), work);
    }

    /** The game with the start and the result that this request gives it. */
    Inspection inspect(GivenGame given) {
        if (to == Export.SAME && result != null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "result",
                    name -> "same changes only what is accepted, so it does not go with " + name.of("result")
                            + ". Correct the result in the file first, or with convert's " + name.of("replace") + ".");
        }
        WrittenGame game = given.entry().game();
        return Inspection.of(
                result == null ? game : GivenResult.applyTo(game, result, "result"),
                given.start().position());
    }

    Mend mend(Inspection inspection, Work work) {
        WrittenGame game = inspection.game();
        boolean resultAlone = game.isWithoutMoves() && (game.recorded() != null || game.isBye());
        Evidence evidence = new Evidence(
                inspection.replay().game().start(),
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
        return new Mend(inspection, evidence, repair, stopped && time.shortened());
    }

    /** Damage to the moves is what is mended. Anything else has to be readable, and some move has to be there. */
    static Optional<Flaw> beyondRepair(WrittenGame game) {
        return game.flaws().stream()
                .filter(flaw -> !flaw.kind().isOfTheMoves()
                        || game.moves().squares().stream().noneMatch(Optional::isPresent))
                .findFirst();
    }

    private RepairAnswer answer(GivenGame given, Work work) {
        if (accept != null && to == null) {
            throw ProblemCode.MISSING_FIELD.refusal(
                    "to",
                    name -> name.of("accept") + " applies mends to what is written, so give " + name.of("to")
                            + " too, such as same.");
        }
        Inspection inspection = inspect(given);
        beyondRepair(inspection.game()).ifPresent(flaw -> {
            throw ProblemCode.UNREADABLE
                    .refusal("moves", flaw.detail())
                    .withLostLineEnds(flaw.kind() == Flaw.Kind.RUN_TOGETHER);
        });
        Mend mend = mend(inspection, work);
        return RepairAnswer.of(mend, to == null ? null : write(given.entry(), mend, to, work.listener()));
    }

    /** The one game of a request has the index 1. */
    private String write(Entry entry, Mend mend, Export format, Listener listener) {
        Acceptance acceptance = requireNonNullElse(accept, Acceptance.NONE);
        acceptance.checkThatAllAre(index -> index == 1);
        Mend.Decision decision = mend.decide(acceptance, 1);
        String text = Conversion.alone(entry, decision.game(), format, hints());
        listener.wrote(text, decision.game().fault() != null);
        if (!decision.lines().isEmpty()) {
            listener.note(decision::report);
        }
        return text;
    }
}
