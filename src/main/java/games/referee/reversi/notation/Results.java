package games.referee.reversi.notation;

import games.referee.reversi.Result;
import games.referee.reversi.reading.ResultText;
import games.referee.text.Text;
import java.util.Optional;

/** The ways in which results are written. All put black first, or count for black. */
public final class Results {
    public static final String FORMS = ResultText.FORMS;

    private Results() {}

    /** The result that a text is, if it is one and nothing else. */
    public static Optional<Result> read(String text) {
        return ResultText.read(text);
    }

    /** A whole margin as GGF writes it, which needs no sign. */
    public static Optional<Result> readMargin(String text) {
        double margin = ResultText.decimal(Text.strip(text));
        return Optional.<Result>of(new Result.BlackMargin(margin, text)).filter(any -> margin == Math.rint(margin));
    }

    /** Whether a text says that there is no result, or that a resignation or the clock decided it. */
    public static boolean isNoScore(String text) {
        return isNone(Text.strip(text)) || ResultText.isAward(text);
    }

    /** Whether a text says that there is no result. */
    public static boolean isNone(String text) {
        return ResultText.isNone(text);
    }
}
