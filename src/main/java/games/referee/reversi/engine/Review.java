package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each move of a game gave away. A position is worth the better of what followed the move that was played and
 * what the other moves promise, so the values are carried back from the end and always add up.
 *
 * @param decisiveMove the number of the move by which the game was lost
 * @param stopped whether the deadline ended the search, with work still to do
 */
public record Review(List<Step> steps, @Nullable Integer decisiveMove, boolean stopped) {
    private static final Review OF_NO_MOVES = new Review(List.of(), null);

    /**
     * One move.
     *
     * @param margin black's, after it
     * @param loss the discs that it cost its mover against {@code best}
     */
    public record Step(Color color, Square move, Square best, int margin, int loss, boolean exact) {

        int marginBefore() {
            return margin + color.sign() * loss;
        }
    }

    /**
     * What one side's moves gave away together.
     *
     * @param exactLoss that of the exact steps alone
     * @param worstMove the number of the first move with the largest loss; null if none lost anything
     */
    public record Tally(
            int moveCount,
            int loss,
            int exactLoss,
            @Nullable Integer worstMove) {}

    /** Of a search that did all its work. */
    public Review(List<Step> steps, @Nullable Integer decisiveMove) {
        this(steps, decisiveMove, false);
    }

    /** As deep as the budget allows. */
    public static Review of(Game game, Budget budget) {
        return game.steps().isEmpty()
                ? OF_NO_MOVES
                : new Reviewer(game, budget.tableBits(game.start().board().emptyCount())).within(budget);
    }

    /** If the deadline leaves time for the level's work, the review depends on the game and the level alone. */
    public static Review of(Game game, Level level, Deadline deadline) {
        return game.steps().isEmpty()
                ? OF_NO_MOVES
                : new Reviewer(game, deadline.hasPassed() ? 4 : level.tableBits()).at(level, deadline);
    }

    public Tally tallyOf(Color side) {
        List<Step> own = steps.stream().filter(step -> step.color() == side).toList();
        return new Tally(
                own.size(),
                own.stream().mapToInt(Step::loss).sum(),
                own.stream().filter(Step::exact).mapToInt(Step::loss).sum(),
                own.stream()
                        .filter(step -> step.loss() > 0)
                        .max(Comparator.comparingInt(Step::loss))
                        .map(step -> steps.indexOf(step) + 1)
                        .orElse(null));
    }
}
