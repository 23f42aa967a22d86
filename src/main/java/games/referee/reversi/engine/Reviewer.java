package games.referee.reversi.engine;

import games.referee.reversi.Game;
import games.referee.time.Deadline;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shares out the work of a {@link Review}. Every move gets the same first look. The rest goes where it can change the
 * verdict: to who wins in the last squares, and else to the few moves that gave away most.
 */
final class Reviewer {
    /** The proofs of a timed review stop here, which leaves the rest of the time to the earlier moves. */
    private static final double SHARE_FOR_PROOFS = 0.7;

    /** But those of the last so many moves are worth more, and have to leave only so many milliseconds. */
    private static final int LAST_MOVES = 24;

    private static final double LEFT_BY_THE_LAST_MOVES = 300;

    /** Of that rest, what all moves get alike. */
    private static final double SHARE_FOR_ALL = 0.5;

    // How far a timed review looks at every move before it turns to who wins, and at most.
    private static final int FIRST_LOOK = 4;
    private static final int DEEPEST = 60;

    /** Who wins is proved so many squares before the margin is. */
    private static final int WINNER_SOONER_BY = 4;

    /** But beyond this, a proof takes too long for what it adds to a good search. */
    private static final int WINNER_AT_MOST_FROM = 20;

    /** A look that is so much shallower puts the moves in order, and is what is left if the time runs out. */
    private static final int GLANCE = 4;

    /** Suspects are looked at so much deeper at a time, and many drop out on the way. */
    private static final int STRIDE = 2;

    private final Search search;
    private final Game game;
    private final int imposed;
    private final Unplayed unplayed;

    /** Of one move or more. */
    Reviewer(Game game, int imposed, int tableBits) {
        this.search = Search.of(Evaluator.trained(), tableBits, true);
        this.game = game;
        this.imposed = imposed;
        this.unplayed = new Unplayed(search, game, imposed);
        search.finishes(null, () -> unplayed.deepenInTurn(1));
    }

    Review within(Budget budget) {
        Deadline deadline = budget.deadline();
        Deadline forProofs = deadline.afterShare(SHARE_FOR_PROOFS);
        Deadline forTheLastMoves =
                deadline.afterShare(Math.max(SHARE_FOR_PROOFS, 1 - LEFT_BY_THE_LAST_MOVES / budget.millis()));
        boolean solved = search.finishes(forTheLastMoves, () -> unplayed.solveBackward(LAST_MOVES))
                && search.finishes(forProofs, () -> unplayed.solveBackward(budget.provableEmpties()));
        boolean estimated = search.finishes(deadline.afterShare(SHARE_FOR_ALL), () -> {
            unplayed.deepenInTurn(FIRST_LOOK);
            unplayed.findTheLastChange(WINNER_AT_MOST_FROM);
            unplayed.deepenInTurn(DEEPEST);
        });
        estimated = estimated || search.finishes(deadline, this::deepenSuspects);
        return review(!solved || !estimated);
    }

    Review at(Level level, Deadline deadline) {
        return review(!search.finishes(deadline, () -> {
            unplayed.solveBackward(level.solvesFrom());
            unplayed.deepenInTurn(level.reviewDepth() - GLANCE);
            unplayed.lookBackward(level.reviewDepth());
            unplayed.findTheLastChange(Math.min(WINNER_AT_MOST_FROM, level.solvesFrom() + WINNER_SOONER_BY));
            unplayed.lookBackward(level.reviewDepth());
            lookAtSuspects(level.suspectDepth());
        }));
    }

    /** Until the time is up. While there are none, all moves go on alike. */
    private void deepenSuspects() {
        for (int depth = 2; depth <= DEEPEST; ) {
            List<Integer> positions = behindTheSuspects();
            if (positions.isEmpty()) {
                unplayed.deepenInTurn(depth++);
            } else {
                depth = unplayed.leastDepthOf(positions) + 1;
                unplayed.deepen(positions, depth);
            }
        }
    }

    private void lookAtSuspects(int goal) {
        for (List<Integer> positions = behindTheSuspects();
                unplayed.leastDepthOf(positions) < goal;
                positions = behindTheSuspects()) {
            unplayed.lookBackward(positions, Math.min(goal, unplayed.leastDepthOf(positions) + STRIDE));
        }
    }

    /**
     * The positions whose estimates make a suspect's loss: its own, and that of the next move to lose anything, from where
     * the margin after it was carried back.
     */
    private List<Integer> behindTheSuspects() {
        List<Review.Step> steps = unplayed.steps();
        return new DecisiveMove(game, imposed, steps)
                .suspects().stream()
                        .flatMap(suspect -> Stream.concat(
                                Stream.of(suspect),
                                steps.stream()
                                        .skip(suspect.number())
                                        .filter(step -> step.loss() > 0)
                                        .limit(1)))
                        .map(step -> step.number() - 1)
                        .filter(unplayed::isOpen)
                        .toList();
    }

    private Review review(boolean stopped) {
        List<Review.Step> steps = unplayed.steps();
        return new Review(
                steps,
                new DecisiveMove(game, imposed, steps)
                        .step()
                        .map(Review.Step::number)
                        .orElse(null),
                stopped);
    }
}
