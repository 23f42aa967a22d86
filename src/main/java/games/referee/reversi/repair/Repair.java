package games.referee.reversi.repair;

import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.engine.Appraiser;
import games.referee.time.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The legal games that are fewest edits from a damaged record.
 *
 * @param candidates the likeliest first, and ten at most
 * @param gameCount how many games were found at that distance
 * @param editCount that distance, or without candidates the largest that was searched in full
 * @param complete whether the search left nothing out
 */
public record Repair(Outcome outcome, List<Candidate> candidates, int gameCount, int editCount, boolean complete) {
    private static final int MAX_CANDIDATES = 10;

    /** So many, the likeliest by their slips, are also judged by how well they are played. */
    private static final int MAX_APPRAISED = 60;

    private static final double SHARE_FOR_THE_SEARCH = 0.9;

    public enum Outcome {
        INTACT,
        REPAIRED,
        /** Proved, within the edits allowed. */
        NONE,
        /** The time ran out. */
        UNKNOWN
    }

    public static Repair of(Evidence evidence, int maxEdits, Deadline deadline) {
        Deadline forTheSearch = deadline.afterShare(SHARE_FOR_THE_SEARCH);
        for (int edits = 0; edits <= maxEdits; edits++) {
            EditSearch.Found found = new EditSearch(evidence, forTheSearch).run(edits);
            if (found.games().stream().anyMatch(game -> game.edits().isEmpty())) {
                return new Repair(Outcome.INTACT, List.of(), 0, 0, true);
            } else if (!found.games().isEmpty()) {
                return new Repair(
                        Outcome.REPAIRED,
                        ranked(found.games(), deadline),
                        found.games().size(),
                        edits,
                        found.complete());
            } else if (!found.complete()) {
                return new Repair(Outcome.UNKNOWN, List.of(), 0, edits - 1, false);
            }
        }
        return new Repair(Outcome.NONE, List.of(), 0, maxEdits, true);
    }

    public boolean isUnique() {
        return complete && gameCount == 1;
    }

    /** Those that there was no time to appraise come last, by their slips alone. */
    private static List<Candidate> ranked(List<Candidate> games, Deadline deadline) {
        if (games.size() == 1) {
            return games;
        }
        List<Candidate> bySlips = games.stream()
                .sorted(Comparator.comparingDouble(game -> -game.logChanceOfSlips()))
                .limit(MAX_APPRAISED)
                .toList();
        List<Game.Step> first = bySlips.get(0).game().steps();
        int shared = bySlips.stream()
                .mapToInt(game -> sharedLength(first, game.game().steps()))
                .min()
                .orElseThrow();
        Appraiser appraiser = new Appraiser();
        double[] logChances = bySlips.stream()
                .mapToDouble(
                        game -> game.logChanceOfSlips() + logChanceOfPlay(game.game(), shared, appraiser, deadline))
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
