package games.referee.reversi.season;

import java.util.List;

/**
 * A season's result.
 *
 * @param brightwell the coefficient that the tie-breaks have
 * @param playOffCount the games that do not count because they are play-offs
 * @param doubts the first {@link Doubts#MOST_LISTED}
 */
public record Standings(
        List<Standing> players,
        double brightwell,
        int roundCount,
        int playOffCount,
        int doubtCount,
        List<Doubts.Doubt> doubts) {}
