package games.referee.reversi.engine;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Says how natural the moves of a game look, by a quick search. It remembers, since rival games share most moves. */
public final class Appraiser {
    private static final int DEPTH = 3;
    private static final int SOLVES_FROM = 9;

    /** Each so many discs that a move gives away make it {@code e} times less likely. */
    private static final double DISCS_PER_FOLD = 3;

    /** But anyone can blunder. */
    private static final double BLUNDER = 0.003;

    private final Search search = Search.of(Evaluator.trained(), 12, true);
    private final Map<Position, Map<Square, Double>> known = new HashMap<>();

    /** The logarithm of the chance that a fair player makes this legal move. */
    public double logChanceOf(Position position, Square move) {
        return requireNonNull(known.computeIfAbsent(position, this::logChances).get(move));
    }

    private Map<Square, Double> logChances(Position position) {
        int sign = position.toMove().orElseThrow() == Color.BLACK ? 1 : -1;
        Map<Square, Double> values = new LinkedHashMap<>();
        for (Square move : position.legalMoves()) {
            Analysis after = new Analysis(search, position.play(move));
            after.work(DEPTH, SOLVES_FROM);
            values.put(move, (double) sign * after.margin());
        }
        double best = Collections.max(values.values());
        values.replaceAll((move, value) -> BLUNDER + Math.exp((value - best) / DISCS_PER_FOLD));
        double total = values.values().stream().mapToDouble(Double::doubleValue).sum();
        values.replaceAll((move, weight) -> Math.log(weight / total));
        return values;
    }
}
