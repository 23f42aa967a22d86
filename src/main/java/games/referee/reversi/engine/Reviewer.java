package games.referee.reversi.engine;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.time.Deadline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** The search behind the {@link Review} of one move or more: in each position of a game, of the moves that were not played. */
final class Reviewer {
    /** The proofs of a timed review stop here, which leaves the rest of the time to the earlier moves. */
    private static final double SHARE_FOR_PROOFS = 0.7;

    /** But those of the last so many moves are worth more, and have to leave only so many milliseconds. */
    private static final int LAST_MOVES = 24;

    private static final double LEFT_BY_THE_LAST_MOVES = 300;

    private static final int DEEPEST = 60;

    private final Search search;
    private final Game game;
    private final List<Position> positions;
    private final List<Game.Step> played;

    /** For each position. In the last, no move was played, and so all are in question. */
    private final List<Analysis> others;

    Reviewer(Game game, int tableBits) {
        this.search = Search.of(Evaluator.trained(), tableBits, true);
        this.game = game;
        this.positions = game.positions();
        this.played = game.steps();
        this.others = IntStream.range(0, positions.size())
                .mapToObj(index ->
                        new Analysis(search, positions.get(index), index < played.size() ? ~alikeTo(index) : -1L))
                .toList();
        search.finishes(null, () -> others.forEach(Analysis::deepen));
    }

    Review within(Budget budget) {
        Deadline deadline = budget.deadline();
        Deadline forProofs = deadline.afterShare(SHARE_FOR_PROOFS);
        Deadline forTheLastMoves =
                deadline.afterShare(Math.max(SHARE_FOR_PROOFS, 1 - LEFT_BY_THE_LAST_MOVES / budget.millis()));
        boolean solved = search.finishes(forTheLastMoves, () -> solveBackward(LAST_MOVES))
                && search.finishes(forProofs, () -> solveBackward(budget.provableEmpties()));
        boolean estimated = search.finishes(deadline, () -> deepenInTurn(DEEPEST));
        return review(!solved || !estimated);
    }

    Review at(Level level, Deadline deadline) {
        return review(!search.finishes(deadline, () -> {
            solveBackward(level.solvesFrom());
            // A shallow look puts the moves in order, and is what is left if the time runs out.
            deepenInTurn(level.depth() - 2);
            lookBackward(level.depth());
        }));
    }

    private Review review(boolean stopped) {
        List<Review.Step> steps = steps();
        return new Review(steps, DecisiveMove.of(game, steps), stopped);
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

    private void solveBackward(int solvesFrom) {
        Analysis end = others.get(played.size());
        if (!end.isExact() && game.end().board().emptyCount() > solvesFrom) {
            return;
        }
        end.finish();
        carryBack(solvesFrom, Analysis::solveIfBetterThan);
    }

    private void deepenInTurn(int goal) {
        for (int depth = 2; depth <= goal; depth++) {
            for (int index = others.size() - 1; index >= 0; index--) {
                others.get(index).deepenTo(depth);
            }
        }
    }

    private void lookBackward(int depth) {
        others.get(played.size()).deepenTo(depth);
        carryBack(game.start().board().emptyCount(), (analysis, margin) -> analysis.lookForBetterThan(margin, depth));
    }

    /** From the last move to the first with so many empty squares, searches for one better than what was played. */
    private void carryBack(int empties, ObjIntConsumer<Analysis> searchAbove) {
        int margin = others.get(played.size()).margin();
        for (int index = played.size() - 1;
                index >= 0 && positions.get(index).board().emptyCount() <= empties;
                index--) {
            searchAbove.accept(others.get(index), margin);
            margin = better(played.get(index).color(), margin, others.get(index).margin());
        }
    }

    private List<Review.Step> steps() {
        Deque<Review.Step> steps = new ArrayDeque<>();
        int after = others.get(played.size()).margin();
        boolean exact = others.get(played.size()).isExact();
        for (int index = played.size() - 1; index >= 0; index--) {
            Game.Step move = played.get(index);
            Analysis other = others.get(index);
            int before = better(move.color(), after, other.margin());
            exact &= other.isExact();
            Square best = before == after ? move.square() : other.move().orElseThrow();
            steps.push(new Review.Step(move.color(), move.square(), best, after, Math.abs(before - after), exact));
            after = before;
        }
        return List.copyOf(steps);
    }

    private static int better(Color mover, int one, int other) {
        return mover == Color.BLACK ? Math.max(one, other) : Math.min(one, other);
    }
}
