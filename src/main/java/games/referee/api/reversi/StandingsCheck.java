package games.referee.api.reversi;

import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.season.Season;
import games.referee.reversi.season.Where;
import org.jspecify.annotations.Nullable;

/** Finds out whether a tournament program's file says more than its games do, so that they alone have other standings. */
final class StandingsCheck {
    private final Season before = new Season(name -> false);
    private final Season after = new Season(name -> false);

    /** A game as its own file has it, and as it is written without that. */
    void add(@Nullable String file, Inspection listed, WrittenGame written) {
        if (listed.game().fixture() != null && hasRoom()) {
            before.add(listed, new Where(file, null, null, null));
            after.add(Inspection.of(written), new Where(null, null, null, null));
        }
    }

    boolean areTheSame() {
        return !hasRoom()
                || before.close(null).players().equals(after.close(null).players());
    }

    /** No tournament is larger, and a season is held in memory. */
    private boolean hasRoom() {
        return before.nameCount() <= Scoring.MOST_NAMES;
    }
}
