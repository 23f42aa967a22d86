package games.referee.reversi.repair;

import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.engine.Appraiser;
import games.referee.time.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Puts candidates in order, by how easily their slips are made and by how well their moves were played. */
final class Likelihood {
    private static final int MAX_CANDIDATES = 10;

    /** So many, the likeliest by their slips, are also judged by their play. */
    private static final int MAX_APPRAISED = 60;

    private Likelihood() {}

    /** Those that there was no time to appraise come last, by their slips alone. */
    static List<Candidate> ranked(List<Candidate> games, Deadline deadline) {
        if (games.size() <= 1) {
            return games;
        }
        List<Candidate> bySlips = games.stream()
                .sorted(Comparator.comparingDouble(game -> -game.logChanceOfRecord()))
                .limit(MAX_APPRAISED)
                .toList();
        List<Game.Step> first = bySlips.get(0).game().steps();
        int shared = bySlips.stream()
                .mapToInt(game -> sharedLength(first, game.game().steps()))
                .min()
                .orElseThrow();
        Appraiser appraiser = new Appraiser();
        double[] logChances = bySlips.stream()
                // A swap can make a miscounted game look better played, but real records have miscounts and no such
                // swaps.
                .mapToDouble(game -> game.onlyCorrectsTheResult()
                        ? Double.POSITIVE_INFINITY
                        : game.logChanceOfRecord() + logChanceOfPlay(game.game(), shared, appraiser, deadline))
                .toArray();
        return IntStream.range(0, bySlips.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -logChances[index]))
                .limit(MAX_CANDIDATES)
                .map(bySlips::get)
                .toList();
    }

    private static double logChanceOfPlay(Game game, int from, Appraiser appraiser, Deadline deadline) {
        List<Position> positions = game.positions();
        List<Game.Step> steps = game.steps();
        double sum = 0;
        for (int index = from; index < steps.size(); index++) {
            if (deadline.hasPassed()) {
                return Double.NEGATIVE_INFINITY;
            }
            sum += appraiser.logChanceOf(positions.get(index), steps.get(index).square());
        }
        return sum;
    }

    private static int sharedLength(List<Game.Step> one, List<Game.Step> other) {
        return (int) IntStream.range(0, Math.min(one.size(), other.size()))
                .takeWhile(index -> one.get(index).equals(other.get(index)))
                .count();
    }
}
