package games.referee.reversi.writing;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.WrittenGame;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A checked game's result, for a writer to put in its own terms.
 *
 * @param stated what the record says, unless it has an award
 * @param actual the final score, if the game is finished and bears out the record's result
 */
record Ending(
        @Nullable Result stated,
        @Nullable Score actual,
        @Nullable Award award) {

    static Ending of(WrittenGame written, Game game) {
        Board end = game.end().board();
        // Only one result is written.
        Result stated = written.results().stream()
                .min(Comparator.comparing(Result.Victory.class::isInstance))
                .orElse(null);
        // A review writes a game whose result is wrong too, and must not correct it in passing.
        boolean borneOut = end.isFinished() && stated != null && stated.isBorneOutBy(end.discCount());
        return new Ending(stated, borneOut ? end.discCount().withEmptySquares() : null, written.award());
    }

    /** The score with any reason, as in {@code 0-1 (on time)}. */
    Optional<String> asText() {
        return award == null ? asScore() : Optional.of(award.text());
    }

    /** As in {@code 37-27} or {@code 1-0}. */
    Optional<String> asScore() {
        if (stated == null) {
            return Optional.ofNullable(award).map(Award::figures);
        } else if (stated instanceof Result.Exact exact) {
            return Optional.of(exact.text());
        }
        OptionalInt margin = stated instanceof Result.Victory ? OptionalInt.empty() : margin();
        if (margin.isPresent() && margin.getAsInt() % 2 == 0 && Math.abs(margin.getAsInt()) <= 64) {
            return Optional.of(new Score(32 + margin.getAsInt() / 2, 32 - margin.getAsInt() / 2).toString());
        }
        return Optional.of(Result.Victory.of(Color.leaderBy(sign())).text());
    }

    /** Black's margin, where the record or the board gives one. */
    OptionalInt margin() {
        if (stated == null) {
            return OptionalInt.empty();
        } else if (actual != null) {
            return OptionalInt.of(actual.margin());
        } else if (stated instanceof Result.Exact exact) {
            return OptionalInt.of(exact.stated().margin());
        } else if (stated instanceof Result.BlackScore score) {
            return OptionalInt.of(2 * score.black() - 64);
        } else if (stated instanceof Result.BlackMargin margin) {
            return OptionalInt.of((int) Math.round(margin.margin()));
        }
        return ((Result.Victory) stated).winner() == null ? OptionalInt.of(0) : OptionalInt.empty();
    }

    /** 1 if black won, -1 if white did, and otherwise 0. */
    int sign() {
        if (award != null) {
            return award.winner().sign();
        }
        return stated instanceof Result.Victory victory ? victory.sign() : Integer.signum(margin().orElse(0));
    }
}
