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
import games.referee.reversi.engine.Level;
import games.referee.reversi.engine.Review;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.ImposedOpening;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.season.Ruling;
import games.referee.reversi.table.Columns;
import games.referee.reversi.writing.Annotated;
import games.referee.text.Encoding;
import games.referee.text.Text;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReviewRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc(BOARD_DOC) @Input @Nullable OneOrMany board,
        @Doc(TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("From 1 to 10: a fixed amount of work, which gives the same review on any machine")
        @Range(min = 1, max = Level.STRONGEST)
        @Nullable
        Integer level,

        @Doc(
                "How many first moves were imposed, and lose nothing: 8 in XOT. By default what the record says, or else 0")
        @Range(min = 0, max = ImposedOpening.MOST_MOVES)
        @Nullable
        Integer openingMoves,

        @Doc("The format in which to write the game with its review") @Nullable
        Annotated to,

        @Doc("How many milliseconds to search in all: by default 5,000, or with a level the most that is allowed")
        @Range(min = 1, max = Limits.MAX_BUDGET_MS, commandLineMax = Limits.COMMAND_LINE_BUDGET_MS)
        @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields, GameRequest<ReviewAnswer> {

    private static final int DEFAULT_BUDGET_MS = 5_000;

    public ReviewAnswer answer(Work work) {
        return answer(PlayedGame.of(this), work);
    }

    @Override
    public ReviewAnswer answer(Entry entry, Work work) {
        return answer(PlayedGame.of(this, entry), work);
    }

    private ReviewAnswer answer(PlayedGame played, Work work) {
        int imposed = openingMoves == null ? imposedIn(played.entry().game()) : openingMoves;
        SearchTime.Share time = work.time()
                .take(requireNonNullElse(
                        budgetMs,
                        level == null ? DEFAULT_BUDGET_MS : work.limits().maxBudgetMs()));
        Review review = level == null
                ? Review.of(played.game(), imposed, Searches.budgetOf(time))
                : Review.of(played.game(), imposed, Level.of(level), time.deadline());
        String text = to == null
                ? null
                : to.write(ImposedOpening.stateIn(played.withItsNames(), imposed), played.game(), review);
        ReviewAnswer answer = ReviewAnswer.of(played, review, text, Searches.isCutShort(review.stopped(), time, level));
        if (text != null) {
            work.listener().wrote(text, false);
        }
        work.listener().read(played.inspectionWithItsNames());
        noteDoubts(played, answer, work.listener());
        return answer;
    }

    private static int imposedIn(WrittenGame game) {
        String stated = ImposedOpening.statedIn(game);
        if (!stated.matches("\\d{1,2}") || Integer.parseInt(stated) > ImposedOpening.MOST_MOVES) {
            throw ProblemCode.UNREADABLE.refusal(
                    "moves",
                    name -> "The record's " + ImposedOpening.TAG + " is " + Text.quote(stated)
                            + "; it counts the imposed moves, from 0 to " + ImposedOpening.MOST_MOVES
                            + ". Correct it, or give "
                            + name.of("openingMoves") + ".");
        }
        return Integer.parseInt(stated);
    }

    private void noteDoubts(PlayedGame played, ReviewAnswer answer, Listener listener) {
        Inspection inspection = played.inspection();
        if (to == null) {
            Optional.ofNullable(Ruling.on(inspection).doubt()).ifPresent(listener::note);
        } else if (inspection.wrongResult() != null) {
            listener.note(() -> inspection.detail() + " It is written as recorded.");
        }
        if (answer.cutShort()) {
            listener.note(() -> "The time ran out before its review was done.");
        }
    }
}
