package games.referee.reversi.record;

import games.referee.reversi.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stated result that is wrong whatever the moves were.
 *
 * @param cause completes "The recorded result is so, but"
 */
public record ImpossibleResult(Result result, String cause) {
    private static final int SQUARES = 64;
    /** The shortest game ends with so many. */
    private static final int FEWEST_DISCS = 13;

    public static @Nullable ImpossibleResult in(WrittenGame game) {
        Award award = game.award();
        List<Result> stated =
                award == null || award.score() == null ? game.results() : List.of(new Result.Exact(award.score()));
        boolean standsAlone = game.moveCount() == 0 && award == null && !game.isBye();
        for (Result result : stated) {
            if (discsIn(result) > SQUARES) {
                return new ImpossibleResult(result, "a board has only " + SQUARES + " squares");
            } else if (standsAlone && result instanceof Result.Exact && discsIn(result) < FEWEST_DISCS) {
                return new ImpossibleResult(
                        result, "no game ends with so few discs. Points are written as 1-0, 0-1 or 1/2-1/2");
            } else if (disagree(result, stated.get(0))) {
                return new ImpossibleResult(
                        result, "the record also has " + stated.get(0).text());
            }
        }
        return null;
    }

    public String detail() {
        return "The recorded result is " + result.text() + ", but " + cause + ".";
    }

    private static double discsIn(Result result) {
        if (result instanceof Result.Exact exact) {
            return exact.stated().black() + exact.stated().white();
        } else if (result instanceof Result.BlackScore score) {
            return score.black();
        }
        return result instanceof Result.BlackMargin margin ? Math.abs(margin.margin()) : 0;
    }

    private static boolean disagree(Result one, Result other) {
        boolean scored = one instanceof Result.Exact || other instanceof Result.Exact;
        return scored ? !bearsOut(one, other) && !bearsOut(other, one) : one.sign() != other.sign();
    }

    private static boolean bearsOut(Result score, Result other) {
        return score instanceof Result.Exact exact && other.isBorneOutBy(exact.stated());
    }
}
