package games.referee.reversi.writing;

import games.referee.reversi.Result;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Inspection;
import games.referee.text.Text;
import java.util.Optional;

/** A record's result in a form that means the same apart from the record, which has the names and the komi. */
public final class PlainResult {
    private PlainResult() {}

    /** An award decides the game, and so comes first. Of the other results, a wrong one does, and then a score. */
    public static Optional<String> of(Inspection inspection) {
        Award award = inspection.game().award();
        if (award != null) {
            return Optional.of(award.text());
        }
        return Optional.ofNullable(inspection.wrongResult())
                .or(() -> Optional.ofNullable(inspection.game().fullestResult()))
                .map(PlainResult::spell);
    }

    static String spell(Result result) {
        if (result instanceof Result.BlackMargin margin) {
            return (margin.margin() < 0 ? "W+" : "B+") + Text.figure(Math.abs(margin.margin()));
        }
        return result instanceof Result.Victory
                ? Result.Victory.of(result.winner()).text()
                : result.text();
    }
}
