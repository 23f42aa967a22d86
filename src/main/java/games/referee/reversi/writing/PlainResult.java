package games.referee.reversi.writing;

import games.referee.reversi.Result;
import games.referee.reversi.reading.Award;
import games.referee.reversi.record.Inspection;
import java.math.BigDecimal;
import java.util.Optional;

/** A record's result in a form that means the same apart from the record, which has the names and the komi. */
public final class PlainResult {
    private PlainResult() {}

    /** An award decides the game, and so comes first. Of the other results, a wrong one does. */
    public static Optional<String> of(Inspection inspection) {
        Result award = inspection.game().award();
        if (award != null) {
            Award reason = Award.reasonIn(award.text()).orElse(Award.RESIGNED);
            return Optional.of(points(award.sign()) + " (" + reason.word() + ")");
        }
        return Optional.ofNullable(inspection.wrongResult())
                .or(() -> inspection.game().results().stream().findFirst())
                .map(PlainResult::spell);
    }

    static String points(int sign) {
        return sign > 0 ? "1-0" : sign < 0 ? "0-1" : "1/2-1/2";
    }

    private static String spell(Result result) {
        if (result instanceof Result.BlackMargin margin) {
            return (margin.margin() < 0 ? "W+" : "B+")
                    + BigDecimal.valueOf(Math.abs(margin.margin()))
                            .stripTrailingZeros()
                            .toPlainString();
        }
        return result instanceof Result.Victory ? points(result.sign()) : result.text();
    }
}
