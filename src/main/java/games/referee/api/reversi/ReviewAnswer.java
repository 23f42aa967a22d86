package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.Color;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Review;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {ReviewAnswer.class, ReviewAnswer.ReviewStep.class})
public record ReviewAnswer(
        @Doc("One for each move") List<ReviewStep> steps,

        @Doc("The number of the last move that changed who wins") @Nullable
        Integer decisiveMove) {

    public record ReviewStep(
            Color color,
            Square move,

            @Doc("The best move found, which is move if nothing beats it")
            Square best,

            @Doc("Black's margin after the move") int margin,
            @Doc("The discs that the mover gave away") int loss,
            @Doc("Whether margin, best and loss are proved") boolean exact) {

        static ReviewStep of(Review.Step step) {
            return new ReviewStep(step.color(), step.move(), step.best(), step.margin(), step.loss(), step.exact());
        }
    }
}
