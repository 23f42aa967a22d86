package games.referee.reversi.repair;

import games.referee.time.Deadline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The legal games that are fewest slips from a damaged record. A result that is wrong counts as one slip.
 *
 * @param candidates the likeliest first, and ten at most
 * @param gameCount how many games were found that bear the result out
 * @param editCount their distance, or without them the largest that was searched in full
 * @param complete whether the search left nothing out
 * @param unique whether exactly one game fits, and nothing else can be what is wrong
 */
public record Repair(
        Outcome outcome,
        List<Candidate> candidates,
        int gameCount,
        int editCount,
        boolean complete,
        boolean ranOutOfTime,
        boolean unique) {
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
        List<Candidate> games = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        boolean mayLackMoves = false;
        for (int slips = 0; ; slips++) {
            EditSearch.Found found = new EditSearch(evidence, slips, forTheSearch).run();
            boolean nearerFits = games.stream().anyMatch(game -> game.fit() != Fit.WRONG);
            boolean fits = found.games().stream().anyMatch(game -> game.fit() == Fit.EXACT);
            // A wrong result is one slip more, and a reversed one is only suggested where nothing else explains it.
            found.games().stream()
                    .filter(game -> game.fit() == Fit.EXACT || !(nearerFits || (fits && game.fit() == Fit.REVERSED)))
                    .filter(game -> seen.add(game.game().transcript()))
                    .forEach(games::add);
            if (fits || nearerFits || slips == maxEdits || !found.complete()) {
                return of(games, found, slips, mayLackMoves, deadline);
            }
            mayLackMoves |= found.endsEarly();
        }
    }

    private static Repair of(
            List<Candidate> games, EditSearch.Found last, int slips, boolean mayLackMoves, Deadline deadline) {
        List<Candidate> exact =
                games.stream().filter(game -> game.fit() == Fit.EXACT).toList();
        if (exact.stream().anyMatch(game -> game.edits().isEmpty())) {
            return new Repair(Outcome.INTACT, List.of(), 0, 0, true, false, false);
        }
        return new Repair(
                !games.isEmpty() ? Outcome.REPAIRED : last.complete() ? Outcome.NONE : Outcome.UNKNOWN,
                Likelihood.ranked(games, deadline),
                exact.size(),
                last.complete() || !exact.isEmpty() ? slips : slips - 1,
                last.complete(),
                last.outOfTime(),
                last.complete() && games.size() == 1 && exact.size() == 1 && !mayLackMoves);
    }
}
