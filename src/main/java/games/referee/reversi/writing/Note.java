package games.referee.reversi.writing;

import games.referee.reversi.engine.Review;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an annotated game says of one move.
 *
 * @param decisive whether the game was lost by it
 */
record Note(Review.Step step, Review.@Nullable Mark mark, boolean decisive) {

    /** One for each disc that was placed. */
    static List<Note> of(Review review) {
        return review.steps().stream()
                .map(step -> new Note(step, review.markOf(step), review.isDecisive(step)))
                .toList();
    }

    boolean isMarked() {
        return mark != null;
    }

    boolean isABlunder() {
        return mark == Review.Mark.BLUNDER;
    }

    /** For one that is marked. */
    String sentence() {
        return "This gave away " + (step.exact() ? "" : "about ") + step.loss()
                + (step.loss() == 1 ? " disc" : " discs")
                + (decisive ? step.exact() ? ", and decided the game" : ", and seems to have decided the game" : "")
                + ". Better was " + step.best() + ".";
    }
}
