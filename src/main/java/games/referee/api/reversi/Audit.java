package games.referee.api.reversi;

import games.referee.api.core.Listener;
import games.referee.api.core.Work;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.SkippedLine;
import games.referee.reversi.record.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Tallies the games of a file as they are read. */
final class Audit {
    private static final int MAX_LISTED = 1_000;

    private final List<AuditAnswer.FaultyGame> faults = new ArrayList<>();
    private final List<AuditAnswer.Listing> unfinished = new ArrayList<>();
    private final List<AuditAnswer.Skipped> skippedLines = new ArrayList<>();
    private final List<AuditAnswer.AnyGame> games = new ArrayList<>();
    private final Work work;
    private final int offset;
    private final int limit;
    private int gameCount;
    private int faultCount;
    private int unfinishedCount;

    /** It lists {@code limit} games, good or not, after the first {@code offset}. */
    Audit(Work work, int offset, int limit) {
        this.work = work;
        this.offset = offset;
        this.limit = limit;
        work.listener().progress(() -> gameCount + " games");
    }

    void check(Entry entry) {
        int index = work.listener().itemsBefore() + ++gameCount;
        Inspection inspection = Inspection.of(entry.game());
        if (gameCount > offset && games.size() < limit) {
            games.add(AuditAnswer.AnyGame.of(
                    AuditAnswer.Listing.of(entry, index, inspection), inspection, detailOf(inspection)));
        }
        if (inspection.fault() != null) {
            if (++faultCount <= MAX_LISTED) {
                faults.add(AuditAnswer.FaultyGame.of(
                        AuditAnswer.Listing.of(entry, index, inspection), inspection, detailOf(inspection)));
            }
            work.listener()
                    .fault(() -> new Listener.Remark(
                            entry.source().member(),
                            inspection.faultLine() == null ? entry.line() : inspection.faultLine(),
                            Listener.Remark.nameOf(entry.source().number(), index) + ": " + inspection.detail()));
        } else if (inspection.isUnfinished() && ++unfinishedCount <= MAX_LISTED) {
            unfinished.add(AuditAnswer.Listing.of(entry, index, inspection));
        }
    }

    void skip(SkippedLine line) {
        if (skippedLines.size() < MAX_LISTED) {
            // A pairing is skipped only once it is known that no moves follow it.
            int place = skippedLines.size();
            while (place > 0 && standsBelow(skippedLines.get(place - 1), line)) {
                place--;
            }
            skippedLines.add(place, new AuditAnswer.Skipped(line.member(), line.line(), line.text()));
        }
    }

    AuditAnswer answer(GameFile file) {
        work.listener()
                .totals(List.of(
                        new Listener.Count("game", gameCount),
                        new Listener.Count("fault", faultCount),
                        new Listener.Count("unfinished game", unfinishedCount),
                        new Listener.Count("skipped line", file.skippedLineCount())));
        return new AuditAnswer(
                file.format(),
                gameCount,
                faultCount,
                unfinishedCount,
                file.skippedLineCount(),
                faults,
                unfinished,
                skippedLines,
                file.otherColumns(),
                limit == 0 ? null : games);
    }

    private static boolean standsBelow(AuditAnswer.Skipped one, SkippedLine other) {
        return Objects.equals(one.file(), other.member())
                && one.line() != null
                && other.line() != null
                && one.line() > other.line();
    }

    private String detailOf(Inspection inspection) {
        return inspection.detail()
                + work.lostLineEndsAdvice()
                        .filter(any -> inspection.runsTogether())
                        .map(advice -> " " + advice)
                        .orElse("");
    }
}
