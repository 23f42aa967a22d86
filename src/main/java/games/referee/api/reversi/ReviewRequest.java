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
import games.referee.reversi.Color;
import games.referee.reversi.engine.Level;
import games.referee.reversi.engine.Review;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.season.Ruling;
import games.referee.reversi.table.Columns;
import games.referee.reversi.writing.Annotated;
import games.referee.text.Encoding;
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
        SearchTime.Share time = work.time()
                .take(requireNonNullElse(
                        budgetMs,
                        level == null ? DEFAULT_BUDGET_MS : work.limits().maxBudgetMs()));
        Review review = level == null
                ? Review.of(played.game(), Searches.budgetOf(time))
                : Review.of(played.game(), Level.of(level), time.deadline());
        String text = to == null ? null : to.write(played.withItsNames(), played.game(), review);
        ReviewAnswer answer = ReviewAnswer.of(played, review, text, Searches.isCutShort(review.stopped(), time, level));
        if (text != null) {
            work.listener().wrote(text, false);
        }
        work.listener().read(played.inspectionWithItsNames());
        noteDoubts(played, answer, work.listener());
        return answer;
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
