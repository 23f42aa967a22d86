package games.referee.reversi.engine;

import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Evaluates one position. Each call starts from nothing, so no answer depends on an earlier one. */
public final class Engine {
    private final Position position;
    private final Budget budget;
    private final Search search;
    private final Analysis analysis;
    private List<Square> line = List.of();
    private boolean lineIsPerfect;
    private boolean stopped;

    private Engine(Position position, Budget budget, int tableBits, Effort effort) {
        this.position = position;
        this.budget = budget;
        this.search = Search.of(Evaluator.trained(), tableBits, true, effort);
        this.analysis = new Analysis(search, position);
    }

    /** As strong as the budget allows. */
    public static Evaluation evaluate(Position position, Budget budget, boolean alternatives) {
        return evaluate(position, budget, alternatives, new Effort());
    }

    static Evaluation evaluate(Position position, Budget budget, boolean alternatives, Effort effort) {
        Engine engine =
                new Engine(position, budget, budget.tableBits(position.board().emptyCount()), effort);
        engine.think(alternatives ? budget.deadline().afterShare(0.5) : budget.deadline(), engine.analysis::finish);
        return alternatives && !position.board().isFinished() ? engine.byItsBestMove() : engine.byItsPick(List.of());
    }

    /** If the budget suffices, the move depends on the position, the level and the seed alone. */
    public static Evaluation evaluate(Position position, Level level, long seed, Budget budget, boolean alternatives) {
        Engine engine =
                new Engine(position, budget, budget.deadline().hasPassed() ? 4 : level.tableBits(), new Effort());
        int empties = position.board().emptyCount();
        engine.analysis.withWhims(level.whim(), seed);
        engine.think(budget.deadline(), () -> engine.analysis.work(level.depth(), level.solvesFrom()));
        if (!alternatives || position.board().isFinished()) {
            return engine.byItsPick(List.of());
        }
        Ranking ranking =
                engine.rank(empties <= level.solvesFrom() ? Ranking::finish : each -> each.deepenTo(level.depth() - 1));
        return engine.byItsPick(alternativesOf(ranking, ranking.moves(true)));
    }

    /** One move ahead is always seen, whatever the time, so that there is an answer. */
    private void think(Deadline deadline, Runnable work) {
        search.finishes(null, analysis::deepen);
        stopped = !search.finishes(deadline, work);
        findLine(analysis.move(), analysis.isExact(), analysis.margin(), analysis.depth());
    }

    private void findLine(Optional<Square> move, boolean exact, int margin, int depth) {
        line = move.map(first -> Lines.expected(search, position, first, depth)).orElse(List.of());
        lineIsPerfect = exact
                && (move.isEmpty()
                        || search.finishes(
                                budget.deadline(), () -> line = Lines.perfect(search, position, move.get(), margin)));
        stopped |= exact && !lineIsPerfect;
    }

    private Ranking rank(Consumer<Ranking> work) {
        Ranking ranking = new Ranking(search, position, analysis);
        search.finishes(null, () -> ranking.deepenTo(1));
        stopped |= !search.finishes(budget.deadline(), () -> work.accept(ranking));
        return ranking;
    }

    private Evaluation byItsPick(List<Evaluation.Alternative> alternatives) {
        return evaluation(analysis.margin(), analysis.knowsTheWinner(), analysis.depth(), alternatives);
    }

    /** The search of each move may find a better one than that of the whole did, and may prove more. */
    private Evaluation byItsBestMove() {
        // Whatever the first half of the time left undone, the moves' own searches make up for or leave undone too.
        stopped = analysis.isExact() && stopped;
        Ranking ranking = rank(Ranking::finish);
        List<Ranking.Rated> moves = ranking.moves(false);
        if (analysis.isExact()) {
            return byItsPick(alternativesOf(ranking, moves));
        }
        Square best = moves.get(0).move();
        int margin = ranking.forBlack(moves.get(0).margin());
        Bounds bounds = Ranking.boundsOf(moves);
        int empties = position.board().emptyCount();
        int seen = bounds.isExact() ? empties : Math.min(empties, 1 + ranking.depthAfter(best));
        findLine(Optional.of(best), bounds.isExact(), margin, seen);
        return evaluation(margin, bounds.tellsTheWinner(), seen, alternativesOf(ranking, moves));
    }

    private Evaluation evaluation(
            int margin, boolean winnerProved, int depth, List<Evaluation.Alternative> alternatives) {
        return new Evaluation(
                margin,
                lineIsPerfect,
                winnerProved,
                List.copyOf(line),
                depth,
                alternatives,
                search.effort().nodes(),
                stopped);
    }

    private static List<Evaluation.Alternative> alternativesOf(Ranking ranking, List<Ranking.Rated> moves) {
        return moves.stream()
                .map(each -> new Evaluation.Alternative(
                        each.move(),
                        ranking.forBlack(each.margin()),
                        each.bounds().isExact()))
                .toList();
    }
}
