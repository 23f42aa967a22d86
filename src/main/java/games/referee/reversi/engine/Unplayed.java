package games.referee.reversi.engine;

import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** In each position of a game, the {@link Analysis} of the moves that were not played. A position goes by its index. */
final class Unplayed {
    private interface SearchAbove {
        void at(int index, int margin);
    }

    private final List<Position> positions;
    private final List<Game.Step> played;
    private final List<Analysis> others;

    /** No move was played in the last position, and so all are in question. */
    private final Analysis end;

    /** Where a move was imposed, no other is in question. */
    Unplayed(Search search, Game game, int imposed) {
        this.positions = game.positions();
        this.played = game.steps();
        this.others = IntStream.range(0, played.size())
                .mapToObj(index -> new Analysis(search, positions.get(index), index < imposed ? 0 : ~alikeTo(index)))
                .toList();
        this.end = new Analysis(search, game.end());
    }

    /** From the last move to the first with so many empty squares, if the game gets that far. */
    void solveBackward(int solvesFrom) {
        if (!end.isExact() && emptiesAt(played.size()) > solvesFrom) {
            return;
        }
        end.finish();
        carryBack(solvesFrom, (index, margin) -> others.get(index).solveIfBetterThan(margin));
    }

    /** Goes back from a certain outcome to the move that changed it, with ever less certainty beyond so many squares. */
    void findTheLastChange(int provesFrom) {
        int farthest = end.isExact() ? DecisiveMove.LAST_SQUARES : 0;
        for (int index = played.size() - 1; index >= 0 && emptiesAt(index) <= farthest; index--) {
            Certainty certainty = Certainty.asQuickAsAProofOf(provesFrom, emptiesAt(index));
            if (certainty == null || others.get(index).changesTheOutcomeOf(end.margin(), certainty)) {
                return;
            }
        }
    }

    void deepenInTurn(int goal) {
        for (int depth = 1; depth <= goal; depth++) {
            end.deepenTo(depth);
            for (int index = played.size() - 1; index >= 0; index--) {
                others.get(index).deepenTo(depth);
            }
        }
    }

    void deepen(List<Integer> chosen, int goal) {
        chosen.forEach(index -> others.get(index).deepenTo(goal));
    }

    /** Asks only whether some move beats the one that was played. */
    void lookBackward(int depth) {
        end.deepenTo(depth);
        lookBackward(index -> depth);
    }

    /** The others are asked again only where what was played has turned out worse. */
    void lookBackward(List<Integer> chosen, int depth) {
        lookBackward(index -> chosen.contains(index) ? depth : 0);
    }

    int leastDepthOf(List<Integer> chosen) {
        return chosen.stream()
                .mapToInt(index -> others.get(index).depth())
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Whether a deeper look could change its estimate. */
    boolean isOpen(int index) {
        return !others.get(index).isExact() && others.get(index).depth() < emptiesAt(index);
    }

    List<Review.Step> steps() {
        Deque<Review.Step> steps = new ArrayDeque<>();
        int after = end.margin();
        boolean exact = end.isExact();
        for (int index = played.size() - 1; index >= 0; index--) {
            Game.Step move = played.get(index);
            Analysis other = others.get(index);
            int before = other.marginBeside(after);
            int loss = Math.abs(before - after);
            exact &= other.isExact();
            Square best = loss == 0 ? move.square() : other.move().orElseThrow();
            steps.push(new Review.Step(
                    index + 1, emptiesAt(index), move.color(), move.square(), best, after, loss, exact));
            after = before;
        }
        return List.copyOf(steps);
    }

    private void lookBackward(IntUnaryOperator depthAt) {
        carryBack(
                emptiesAt(0),
                (index, margin) -> others.get(index).lookForBetterThan(margin, depthAt.applyAsInt(index)));
    }

    /** From the last move to the first with so many empty squares, searches for one better than what was played. */
    private void carryBack(int empties, SearchAbove search) {
        int margin = end.margin();
        for (int index = played.size() - 1; index >= 0 && emptiesAt(index) <= empties; index--) {
            search.at(index, margin);
            margin = others.get(index).marginBeside(margin);
        }
    }

    private int emptiesAt(int index) {
        return positions.get(index).board().emptyCount();
    }

    /** The move that was played, and any that gives the same board turned or mirrored, which no estimate may beat. */
    private long alikeTo(int index) {
        Position before = positions.get(index);
        List<Board> images = Symmetry.ALL.stream()
                .map(played.get(index).board()::transformed)
                .toList();
        return before.legalMoves().stream()
                .filter(move -> images.contains(before.play(move).board()))
                .mapToLong(Square::bit)
                .sum();
    }
}
