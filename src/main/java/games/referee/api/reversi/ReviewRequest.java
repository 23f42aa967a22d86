package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.reversi.Color;
import games.referee.reversi.engine.Budget;
import games.referee.reversi.engine.Review;
import games.referee.reversi.notation.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReviewRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(Upload.FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(BOARD_DOC) @Input @Nullable OneOrMany board,
        @Doc(TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("How many milliseconds to search in all, by default 5,000")
        @Range(min = 1, max = Limits.MAX_BUDGET_MS)
        @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields {

    private static final int DEFAULT_BUDGET_MS = 5_000;

    public ReviewAnswer answer(Work work) {
        Budget budget =
                new Budget(requireNonNullElse(budgetMs, DEFAULT_BUDGET_MS), work.deadline(budgetMs, DEFAULT_BUDGET_MS));
        Review review = Review.of(PlayedGame.of(this).game(), budget);
        return new ReviewAnswer(
                review.steps().stream().map(ReviewAnswer.ReviewStep::of).toList(), review.decisiveMove());
    }
}
