package games.referee.reversi.writing;

import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.Award;
import games.referee.reversi.record.WrittenGame;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A checked game's result, for a writer to put in its own terms.
 *
 * @param stated what the record says, as far as another format can say it
 * @param actual the final score, if the game is finished and bears out the record's result
 */
record Ending(@Nullable Result stated, @Nullable Score actual, boolean awarded) {

    static Ending of(WrittenGame written, Game game) {
        Board end = game.end().board();
        Result award = written.award();
        // Only one result is written, and a score must not hand an awarded game to its loser.
        Optional<Result> fullest = written.results().stream()
                .filter(result -> award == null || result.sign() == award.sign())
                .min(Comparator.comparing(Result.Victory.class::isInstance));
        Result stated = fullest.orElse(award);
        boolean awarded = fullest.isEmpty() && award != null;
        // A review writes a game whose result is wrong too, and must not correct it in passing.
        boolean borneOut = end.isFinished() && stated != null && (awarded || stated.isBorneOutBy(end.discCount()));
        return new Ending(stated, borneOut ? end.discCount().withEmptySquares() : null, awarded);
    }

    /** The score, and the reason where the board has another winner: {@code 0-1 (on time)}. */
    Optional<String> asText() {
        return asScore().map(score -> overrulesTheBoard() ? score + " (" + reason().word() + ")" : score);
    }

    /** Whether it would read as a wrong result without its reason. */
    boolean overrulesTheBoard() {
        return awarded && stated != null && actual != null && !stated.describes(actual);
    }

    /** As in {@code 37-27} or {@code 1-0}. */
    Optional<String> asScore() {
        if (stated == null) {
            return Optional.empty();
        } else if (stated instanceof Result.Exact exact) {
            return Optional.of(exact.text());
        }
        OptionalInt margin = stated instanceof Result.Victory ? OptionalInt.empty() : margin();
        if (margin.isPresent() && margin.getAsInt() % 2 == 0 && Math.abs(margin.getAsInt()) <= 64) {
            return Optional.of(new Score(32 + margin.getAsInt() / 2, 32 - margin.getAsInt() / 2).toString());
        }
        return Optional.of(PlainResult.points(sign()));
    }

    /** Black's margin, where the record or the board gives one. */
    OptionalInt margin() {
        if (awarded || stated == null) {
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
        return stated instanceof Result.Victory victory ? victory.sign() : Integer.signum(margin().orElse(0));
    }

    /** Why it was awarded. A win that has neither a score nor a reason can only be written as a resignation. */
    Award reason() {
        return Optional.ofNullable(stated)
                .filter(any -> awarded)
                .flatMap(award -> Award.reasonIn(award.text()))
                .orElse(Award.RESIGNED);
    }
}
