package games.referee.reversi.repair;

import games.referee.reversi.Game;
import java.util.List;

/**
 * A legal game that may have been played, and the edits that lead to it from what is written.
 *
 * @param slips its edits, without those that fill in an unreadable move, and with all missing last moves as one
 */
public record Candidate(Game game, List<Edit> edits, int slips, Fit fit) {
    /** That a record lacks one given move, which {@link Edit#chance} counts as 1. */
    private static final double FIRST_SLIP = 0.001;
    /** Whoever has slipped once is likelier to do so again. */
    private static final double FURTHER_SLIP = 0.03;

    private static final double FURTHER_LAST_MOVE = 0.5;

    /** Whether only its result differs from the record, in one of the ways in which real results do. */
    boolean onlyCorrectsTheResult() {
        return edits.isEmpty() && fit != Fit.WRONG;
    }

    /** That this game would have been recorded as it is. */
    double logChanceOfRecord() {
        long inserts =
                edits.stream().filter(edit -> edit.kind() == Edit.Kind.INSERT).count();
        return edits.stream().mapToDouble(edit -> Math.log(edit.chance())).sum()
                + (slips == 0 ? 0 : Math.log(FIRST_SLIP) + (slips - 1) * Math.log(FURTHER_SLIP))
                + Math.max(0, inserts - slips) * Math.log(FURTHER_LAST_MOVE)
                + Math.log(fit.chance);
    }
}
