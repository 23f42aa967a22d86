package games.referee.reversi.engine;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Evaluates one position. Each call starts from nothing, so no answer depends on an earlier one. */
public final class Engine {
    private final Position position;
    private final Budget budget;
    private final Search search;
    private final Analysis analysis;
    private List<Square> line = List.of();
    private boolean lineIsPerfect;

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
        return alternatives ? engine.withAlternatives(Integer.MAX_VALUE, true) : engine.evaluation(List.of());
    }

    /** If the budget suffices, the move depends on the position, the level and the seed alone. */
    public static Evaluation evaluate(Position position, Level level, long seed, Budget budget, boolean alternatives) {
        Engine engine =
                new Engine(position, budget, budget.deadline().hasPassed() ? 4 : level.tableBits(), new Effort());
        int empties = position.board().emptyCount();
        engine.think(budget.deadline(), () -> level.work(engine.analysis, empties), level.whim(), seed);
        return alternatives
                ? engine.withAlternatives(empties <= level.solvesFrom() ? Integer.MAX_VALUE : level.depth() - 1, false)
                : engine.evaluation(List.of());
    }

    private void think(Deadline deadline, Runnable work, int whim, long seed) {
        analysis.withWhims(whim, seed);
        think(deadline, work);
    }

    /** One move ahead is always seen, whatever the time, so that there is an answer. */
    private void think(Deadline deadline, Runnable work) {
        search.finishes(null, analysis::deepen);
        search.finishes(deadline, work);
        findLine(analysis.move(), analysis.isExact(), analysis.margin(), analysis.depth());
    }

    private void findLine(Optional<Square> move, boolean exact, int margin, int depth) {
        line = move.map(first -> Lines.expected(search, position, first, depth)).orElse(List.of());
        lineIsPerfect = exact
                && (move.isEmpty()
                        || search.finishes(
                                budget.deadline(), () -> line = Lines.perfect(search, position, move.get(), margin)));
    }

    private Evaluation evaluation(List<Evaluation.Alternative> alternatives) {
        return new Evaluation(
                analysis.margin(),
                lineIsPerfect,
                analysis.knowsTheWinner(),
                List.copyOf(line),
                analysis.depth(),
                alternatives,
                search.effort().nodes());
    }

    /** Takes the positions after each move a step further in turn, so that their margins can be compared. */
    private Evaluation withAlternatives(int depth, boolean mayOverrule) {
        Map<Square, Analysis> after = new LinkedHashMap<>();
        position.legalMoves().forEach(move -> after.put(move, new Analysis(search, position.play(move))));
        search.finishes(null, () -> after.values().forEach(Analysis::deepen));
        search.finishes(budget.deadline(), () -> {
            for (int step = 1; step < depth && !after.values().stream().allMatch(Analysis::isExact); step++) {
                after.values().stream()
                        .filter(each -> !each.isExact())
                        .forEach(depth == Integer.MAX_VALUE ? Analysis::advance : Analysis::deepen);
            }
        });
        boolean keepsItsMove = !mayOverrule || analysis.knowsTheWinner();
        int sign = position.toMove().orElse(Color.BLACK) == Color.BLACK ? 1 : -1;
        List<Evaluation.Alternative> alternatives = after.entrySet().stream()
                .map(each -> alternativeOf(each.getKey(), each.getValue(), sign, keepsItsMove))
                .sorted(Comparator.<Evaluation.Alternative>comparingInt(each -> -sign * each.margin())
                        .thenComparing(each -> !each.move().equals(line.get(0))))
                .toList();
        if (keepsItsMove) {
            return evaluation(alternatives);
        }
        Evaluation.Alternative best = alternatives.get(0);
        int seen = Math.min(
                position.board().emptyCount(),
                1 + requireNonNull(after.get(best.move())).depth());
        boolean exact = alternatives.stream().allMatch(Evaluation.Alternative::exact);
        findLine(Optional.of(best.move()), exact, best.margin(), seen);
        return new Evaluation(
                best.margin(),
                lineIsPerfect,
                exact,
                List.copyOf(line),
                seen,
                alternatives,
                search.effort().nodes());
    }

    /** No move does better than a margin that is proved, and the chosen one has the margin of the answer. */
    private Evaluation.Alternative alternativeOf(Square move, Analysis after, int sign, boolean keepsItsMove) {
        if (keepsItsMove && move.equals(line.get(0)) && (analysis.isExact() || !after.isExact())) {
            return new Evaluation.Alternative(move, analysis.margin(), analysis.isExact());
        }
        int margin =
                analysis.isExact() ? sign * Math.min(sign * after.margin(), sign * analysis.margin()) : after.margin();
        return new Evaluation.Alternative(move, margin, after.isExact());
    }
}
