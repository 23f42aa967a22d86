package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What each move of a game gave away. A position is worth the better of what followed the move that was played and
 * what the other moves promise, so the values are carried back from the end and always add up.
 *
 * @param decisiveMove the number of the move by which the game was lost
 * @param stopped whether the deadline ended the search, with work still to do
 */
public record Review(List<Step> steps, @Nullable Integer decisiveMove, boolean stopped) {
    /** A smaller loss says little unless it is proved. */
    private static final int MISTAKE = 6;

    private static final int BLUNDER = 12;

    private static final Review OF_NO_MOVES = new Review(List.of(), null, false);

    public enum Mark {
        MISTAKE,
        BLUNDER
    }

    /** Twenty moves each, as they are counted from the standard start. */
    public enum Phase {
        OPENING,
        MIDDLE,
        END
    }

    /**
     * One move.
     *
     * @param number from 1
     * @param empties the empty squares before it
     * @param margin black's, after it
     * @param loss the discs that it cost its mover against {@code best}
     */
    public record Step(
            int number, int empties, Color color, Square move, Square best, int margin, int loss, boolean exact) {

        int marginBefore() {
            return margin + color.sign() * loss;
        }

        Phase phase() {
            return empties > 40 ? Phase.OPENING : empties > 20 ? Phase.MIDDLE : Phase.END;
        }
    }

    /** What one side's moves gave away together. */
    public record Tally(List<Step> steps) {
        public int loss() {
            return lossOf(any -> true);
        }

        public int exactLoss() {
            return lossOf(Step::exact);
        }

        public int lossIn(Phase phase) {
            return lossOf(step -> step.phase() == phase);
        }

        /** The number of the first move with the largest loss; null if none lost anything. */
        public @Nullable Integer worstMove() {
            return steps.stream()
                    .filter(step -> step.loss() > 0)
                    .max(Comparator.comparingInt(Step::loss))
                    .map(Step::number)
                    .orElse(null);
        }

        private int lossOf(Predicate<Step> counted) {
            return steps.stream().filter(counted).mapToInt(Step::loss).sum();
        }
    }

    /** As deep as the budget allows. So many first moves were imposed, and lose nothing. */
    public static Review of(Game game, int imposed, Budget budget) {
        return game.steps().isEmpty()
                ? OF_NO_MOVES
                : new Reviewer(
                                game,
                                imposed,
                                budget.tableBits(game.start().board().emptyCount()))
                        .within(budget);
    }

    /** If the deadline leaves time for the level's work, the review does not depend on the machine. */
    public static Review of(Game game, int imposed, Level level, Deadline deadline) {
        return game.steps().isEmpty()
                ? OF_NO_MOVES
                : new Reviewer(game, imposed, deadline.hasPassed() ? 4 : level.tableBits()).at(level, deadline);
    }

    public boolean isDecisive(Step step) {
        return decisiveMove != null && decisiveMove == step.number();
    }

    /** Null for a move that is good enough. */
    public @Nullable Mark markOf(Step step) {
        if (step.loss() >= BLUNDER || (isDecisive(step) && step.loss() > 0)) {
            return Mark.BLUNDER;
        }
        return step.loss() >= (step.exact() ? 1 : MISTAKE) ? Mark.MISTAKE : null;
    }

    public Tally tallyOf(Color side) {
        return new Tally(steps.stream().filter(step -> step.color() == side).toList());
    }
}
