package games.referee.api.reversi;

import games.referee.api.core.Listener;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import java.util.ArrayList;
import java.util.List;

/** Tallies the games of a file as they are read. */
final class Audit {
    private static final int MAX_LISTED = 1_000;

    private final List<AuditAnswer.FaultyGame> faults = new ArrayList<>();
    private final List<AuditAnswer.Listing> unfinished = new ArrayList<>();
    private final Listener listener;
    private int gameCount;
    private int faultCount;
    private int unfinishedCount;

    Audit(Listener listener) {
        this.listener = listener;
        listener.progress(() -> gameCount + " games");
    }

    void check(Entry entry) {
        gameCount++;
        Inspection inspection = Inspection.of(entry);
        if (inspection.fault() != null) {
            if (++faultCount <= MAX_LISTED) {
                faults.add(AuditAnswer.FaultyGame.of(inspection));
            }
            listener.fault(() -> new Listener.Remark(
                    entry.source().member(),
                    inspection.faultLine() == null ? entry.line() : inspection.faultLine(),
                    "game " + entry.source().number() + ": " + inspection.detail()));
        } else if (!inspection.replay().isFinished() && ++unfinishedCount <= MAX_LISTED) {
            unfinished.add(AuditAnswer.Listing.of(inspection));
        }
    }

    AuditAnswer answer(GameFile file) {
        listener.totals(List.of(
                new Listener.Count("game", gameCount),
                new Listener.Count("fault", faultCount),
                new Listener.Count("unfinished game", unfinishedCount),
                new Listener.Count("skipped line", file.skippedLineCount())));
        return new AuditAnswer(
                file.format(), gameCount, faultCount, unfinishedCount, file.skippedLineCount(), faults, unfinished);
    }
}
