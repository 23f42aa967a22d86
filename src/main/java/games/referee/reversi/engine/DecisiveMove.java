package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the move by which a game was lost, from its steps as they are known so far. */
final class DecisiveMove {
    /** With so many empty squares, a search to the end is quick to tell who wins. */
    static final int LAST_SQUARES = 26;

    /** An estimated lead of so many discs makes a win {@code e} times as likely as a loss. It is assumed, not fitted. */
    private static final double DISCS_PER_FOLD = 8;

    /** An estimate that is nearer to zero does not show who is losing. */
    private static final int CLEAR_LEAD = 8;

    /** A move that gave away this share of what the costliest did may well turn out to be the costliest. */
    private static final double NEAR_THE_COSTLIEST = 2.0 / 3;

    private final Game game;
    private final int imposed;
    private final List<Review.Step> steps;
    private final Review.Step last;

    /** Of one step or more. */
    DecisiveMove(Game game, int imposed, List<Review.Step> steps) {
        this.game = game;
        this.imposed = imposed;
        this.steps = steps;
        this.last = steps.get(steps.size() - 1);
    }

    /** None if no move seems to have decided. */
    Optional<Review.Step> step() {
        return lastChange().or(() -> costliestFirst().stream().findFirst());
    }

    /** The moves that a deeper look may show to be the one. None if the last squares settle the matter. */
    List<Review.Step> suspects() {
        List<Review.Step> moves = lastChange().isPresent() ? List.of() : costliestFirst();
        return moves.stream()
                .takeWhile(step -> isInQuestion(step) && costOf(step) >= NEAR_THE_COSTLIEST * costOf(moves.get(0)))
                .toList();
    }

    /** The loser's own moves. They were already lost in every exact step, and had no chances to give away there. */
    private List<Review.Step> costliestFirst() {
        Color loser = last.margin() > 0 ? Color.WHITE : Color.BLACK;
        if (!hasALoser() || wasLostFromTheStartBy(loser)) {
            return List.of();
        }
        return steps.stream()
                .skip(imposed)
                .filter(step -> step.color() == loser && !step.exact())
                .sorted(Comparator.comparing((Review.Step step) -> !isInQuestion(step))
                        .thenComparingDouble(step -> -costOf(step)))
                .toList();
    }

    private boolean isInQuestion(Review.Step step) {
        return step.loss() > 0 && !isNearTheEnd(step);
    }

    /** Of who wins. */
    private Optional<Review.Step> lastChange() {
        return Stream.iterate(steps.size() - 1, index -> index >= 0, index -> index - 1)
                .map(steps::get)
                .takeWhile(this::isNearTheEnd)
                .filter(step -> Integer.signum(step.marginBefore()) != Integer.signum(step.margin()))
                .findFirst();
    }

    /** Unless the outcome of the game is certain, no search can tell which move changed it. */
    private boolean isNearTheEnd(Review.Step step) {
        return step.exact() || (step.empties() <= LAST_SQUARES && outcomeIsCertain());
    }

    private boolean outcomeIsCertain() {
        return last.exact() || game.end().board().isFinished();
    }

    private boolean hasALoser() {
        return Math.abs(last.margin()) >= (outcomeIsCertain() ? 1 : CLEAR_LEAD);
    }

    private boolean wasLostFromTheStartBy(Color loser) {
        return (imposed > 0 || !game.start().equals(Position.START))
                && loser.sign() * steps.get(0).marginBefore() <= -CLEAR_LEAD;
    }

    /** The chances that it gave away. */
    private static double costOf(Review.Step step) {
        return chanceOf(step.color(), step.marginBefore()) - chanceOf(step.color(), step.margin());
    }

    /** In strict arithmetic, so that every machine picks the same move. */
    private static double chanceOf(Color side, int margin) {
        return 1 / (1 + StrictMath.exp(-side.sign() * margin / DISCS_PER_FOLD));
    }
}
