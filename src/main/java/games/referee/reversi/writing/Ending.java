package games.referee.reversi.writing;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Award.Reason;
import games.referee.reversi.record.WrittenGame;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A game's result, for a writer to put in its own terms.
 *
 * @param stated what the record says, unless it has an award
 * @param actual the final score, if the game is finished and bears out the record's result
 * @param reason also where it gives the game to neither player
 */
record Ending(
        @Nullable Result stated,
        @Nullable Score actual,
        @Nullable Award award,
        @Nullable Reason reason) {

    static Ending of(WrittenGame written, Game game) {
        Board end = game.end().board();
        Result stated = written.fullestResult();
        // A game whose result is wrong may be written too, and must not be corrected in passing.
        boolean borneOut = end.isFinished() && stated != null && stated.isBorneOutBy(end.discCount());
        Award award = written.award();
        String recorded = written.recorded();
        return new Ending(
                stated,
                borneOut ? end.discCount().withEmptySquares() : null,
                award,
                award != null ? award.reason() : recorded == null ? null : ResultWord.reasonIn(recorded));
    }

    /** All of it, as in {@code 37-27} or {@code 0-1 (on time)}. */
    Optional<String> asText() {
        if (!isKnown()) {
            return why();
        }
        return Optional.of(figures() + why().map(why -> " (" + why + ")").orElse(""));
    }

    /** One that is known, without its reason: the score even if that favours the loser, or else a margin or points. */
    String figures() {
        Score score = score();
        return score != null ? score.toString() : stated == null ? asPoints() : PlainResult.spell(stated);
    }

    /** The reason, which also names the loser where the score favours them. */
    Optional<String> why() {
        return award != null
                ? Optional.of(award.why())
                : Optional.ofNullable(reason).map(Reason::word);
    }

    /** Two numbers, as in {@code 37-27} or {@code 1-0}. */
    Optional<String> asScore() {
        if (stated == null) {
            return Optional.ofNullable(award).map(Award::figures);
        }
        Score score = score();
        return Optional.of(score == null ? asPoints() : score.toString());
    }

    String asPoints() {
        return Result.Victory.of(winner()).text();
    }

    /** The discs, unless the record has only a winner, or a margin that says no more. */
    @Nullable
    Score score() {
        if (stated == null) {
            return award == null ? null : award.score();
        }
        return actual == null || stated instanceof Result.Exact || stated instanceof Result.Victory
                ? stated.score()
                : actual;
    }

    /** Black's margin, where the record or the board gives one. */
    OptionalDouble margin() {
        Score score = actual == null ? score() : actual;
        if (score != null) {
            return OptionalDouble.of(score.margin());
        } else if (stated instanceof Result.BlackMargin margin) {
            return OptionalDouble.of(margin.margin());
        }
        return stated != null && stated.winner() == null ? OptionalDouble.of(0) : OptionalDouble.empty();
    }

    /** All of it, where a margin or a winner with a reason would not say as much. */
    @Nullable
    String beyondAMargin() {
        Score score = score();
        boolean more = award != null
                ? score != null
                : reason != null || (actual == null && score != null && score.black() + score.white() != 64);
        return more ? asText().orElse(null) : null;
    }

    boolean isKnown() {
        return stated != null || award != null;
    }

    /** Null in a draw, and if it is not known. */
    @Nullable
    Color winner() {
        return award != null ? award.winner() : stated == null ? null : stated.winner();
    }
}
