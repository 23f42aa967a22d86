package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What each move of a game gave away. A position is worth the better of what followed the move that was played and
 * what the other moves promise, so the values are carried back from the end and always add up.
 */
public record Review(List<Step> steps, @Nullable Integer decisiveMove) {

    /** The proofs stop here, which leaves the rest of the time to the earlier moves. */
    private static final double SHARE_FOR_PROOFS = 0.7;

    private static final int DEEPEST = 60;

    /** No budget proves more. */
    private static final int MOST_EMPTIES_TO_SOLVE = 26;

    /**
     * One move.
     *
     * @param margin black's, after it
     * @param loss the discs that it cost its mover against {@code best}
     */
    public record Step(Color color, Square move, Square best, int margin, int loss, boolean exact) {}

    public static Review of(Game game, Budget budget) {
        Search search = Search.of(
                Evaluator.trained(), budget.tableBits(game.start().board().emptyCount()), true);
        List<Position> positions = game.positions();
        List<Game.Step> played = game.steps();
        List<Analysis> others = IntStream.range(0, positions.size())
                .mapToObj(index -> new Analysis(
                        search,
                        positions.get(index),
                        index < played.size() ? ~played.get(index).square().bit() : -1L))
                .toList();
        search.finishes(null, () -> others.forEach(Analysis::deepen));
        if (!played.isEmpty()) {
            search.finishes(
                    budget.deadline().afterShare(SHARE_FOR_PROOFS), () -> solveBackward(positions, played, others));
            search.finishes(budget.deadline(), () -> deepenInTurn(others));
        }
        return summaryOf(played, others);
    }

    private static void solveBackward(List<Position> positions, List<Game.Step> played, List<Analysis> others) {
        Analysis end = others.get(played.size());
        if (!end.isExact() && positions.get(played.size()).board().emptyCount() > MOST_EMPTIES_TO_SOLVE) {
            return;
        }
        end.finish();
        int margin = end.margin();
        for (int index = played.size() - 1;
                index >= 0 && positions.get(index).board().emptyCount() <= MOST_EMPTIES_TO_SOLVE;
                index--) {
            others.get(index).solveIfBetterThan(margin);
            margin = better(played.get(index).color(), margin, others.get(index).margin());
        }
    }

    private static void deepenInTurn(List<Analysis> others) {
        for (int depth = 2; depth <= DEEPEST; depth++) {
            for (int index = others.size() - 1; index >= 0; index--) {
                others.get(index).deepenTo(depth);
            }
        }
    }

    private static Review summaryOf(List<Game.Step> played, List<Analysis> others) {
        List<Step> steps = new ArrayList<>();
        Integer decisive = null;
        int after = others.get(played.size()).margin();
        boolean exact = others.get(played.size()).isExact();
        for (int index = played.size() - 1; index >= 0; index--) {
            Game.Step move = played.get(index);
            Analysis other = others.get(index);
            int before = better(move.color(), after, other.margin());
            exact &= other.isExact();
            steps.add(
                    0,
                    new Step(
                            move.color(),
                            move.square(),
                            before == after ? move.square() : other.move().orElseThrow(),
                            after,
                            Math.abs(before - after),
                            exact));
            if (decisive == null && Integer.signum(before) != Integer.signum(after)) {
                decisive = index + 1;
            }
            after = before;
        }
        return new Review(List.copyOf(steps), decisive);
    }

    private static int better(Color mover, int one, int other) {
        return mover == Color.BLACK ? Math.max(one, other) : Math.min(one, other);
    }
}
