package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.Color;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Review;
import games.referee.reversi.engine.Review.Phase;
import games.referee.reversi.season.Outcome;
import games.referee.reversi.season.Ruling;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(
        targets = {
            ReviewAnswer.class,
            ReviewAnswer.ReviewStep.class,
            ReviewAnswer.ReviewedPlayer.class,
            ReviewAnswer.LossByPhase.class
        })
public record ReviewAnswer(
        @Doc("One for each move") List<ReviewStep> steps,

        @Doc("The number of the move by which the game was lost, or in a draw by which a proved win was") @Nullable
        Integer decisiveMove,

        ReviewedPlayer black,
        ReviewedPlayer white,

        @Doc("The annotated game; null without to") @Nullable
        String text,

        @Doc(Searches.CUT_SHORT_DOC) boolean cutShort) {

    public record ReviewStep(
            Color color,
            Square move,

            @Doc("The best move found, which is move if nothing beats it")
            Square best,

            @Doc("Black's margin after the move") int margin,
            @Doc("The discs that the mover gave away") int loss,
            @Doc("Whether margin, best and loss are proved") boolean exact,

            @Doc("How bad the move was; null if it was good enough")
            Review.@Nullable Mark mark) {

        static ReviewStep of(Review.Step step, Review review) {
            return new ReviewStep(
                    step.color(),
                    step.move(),
                    step.best(),
                    step.margin(),
                    step.loss(),
                    step.exact(),
                    review.markOf(step));
        }
    }

    public record LossByPhase(
            @Doc("In moves 1 to 20") int opening,
            @Doc("In moves 21 to 40") int middle,
            @Doc("From move 41") int end) {}

    public record ReviewedPlayer(
            @Doc("That of the request, or else of the record") @Nullable
            String name,

            @Doc("1, 0.5 or 0, as in the standings; null if the game does not count there") @Nullable
            Double points,

            int moveCount,

            @Doc("The discs that the player's moves gave away together")
            int loss,

            @Doc("The part of loss that is proved") int exactLoss,
            LossByPhase lossByPhase,

            @Doc("The number of the move with the largest loss; null if none lost anything") @Nullable
            Integer worstMove) {

        static ReviewedPlayer of(Color color, PlayedGame played, Review review, @Nullable Outcome outcome) {
            Review.Tally tally = review.tallyOf(color);
            return new ReviewedPlayer(
                    played.knownNameOf(color),
                    outcome == null ? null : outcome.pointsOf(color),
                    tally.steps().size(),
                    tally.loss(),
                    tally.exactLoss(),
                    new LossByPhase(tally.lossIn(Phase.OPENING), tally.lossIn(Phase.MIDDLE), tally.lossIn(Phase.END)),
                    tally.worstMove());
        }
    }

    ReviewedPlayer playerOf(Color color) {
        return color == Color.BLACK ? black : white;
    }

    static ReviewAnswer of(PlayedGame played, Review review, @Nullable String text, boolean cutShort) {
        Outcome outcome = Ruling.on(played.inspection()).outcome();
        return new ReviewAnswer(
                review.steps().stream().map(step -> ReviewStep.of(step, review)).toList(),
                review.decisiveMove(),
                ReviewedPlayer.of(Color.BLACK, played, review, outcome),
                ReviewedPlayer.of(Color.WHITE, played, review, outcome),
                text,
                cutShort);
    }
}
