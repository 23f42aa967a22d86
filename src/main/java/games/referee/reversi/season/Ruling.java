package games.referee.reversi.season;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Color;
import games.referee.reversi.Score;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.ImpossibleResult;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How one game counts. The recorded result does, since the players signed it, and the board only where there is none.
 *
 * @param outcome null if the game does not count
 * @param byTheBoard what the board gives, if that disagrees with the record
 * @param doubt what a director should look into, if anything
 */
public record Ruling(
        @Nullable Outcome outcome,
        @Nullable Outcome byTheBoard,
        @Nullable Supplier<String> doubt) {

    private static final int SQUARES = 64;
    private static final Score EVEN = new Score(SQUARES / 2, SQUARES / 2);

    /** These leave no doubt about who played and who won. */
    private static final Set<Flaw.Kind> HARMLESS =
            EnumSet.of(Flaw.Kind.MOVE, Flaw.Kind.START, Flaw.Kind.CUT_SHORT, Flaw.Kind.SCORE);

    public static Ruling on(Inspection inspection) {
        WrittenGame game = inspection.game();
        for (Flaw flaw : game.flaws()) {
            if (!HARMLESS.contains(flaw.kind())) {
                return notCounted(flaw::detail);
            }
        }
        if (inspection.runsTogether()) {
            return notCounted(inspection::detail);
        }
        Outcome board = game.isReadable() && inspection.replay().isFinished() ? Outcome.of(inspection.score()) : null;
        return game.award() == null && game.results().isEmpty()
                ? withoutAResult(inspection, board)
                : asRecorded(inspection, board);
    }

    private static Ruling withoutAResult(Inspection inspection, @Nullable Outcome board) {
        if (board == null) {
            return notCounted(() -> inspection.fault() == null
                    ? "It has no result, and no moves that reach the end."
                    : inspection.detail() + " It has no result either.");
        }
        String unused = inspection.game().recorded();
        return unused == null
                ? new Ruling(board, null, null)
                : new Ruling(
                        board,
                        null,
                        () -> "The result " + Text.quote(unused) + " gives the game to neither player, so the board's "
                                + board.score() + " counts.");
    }

    private static Ruling asRecorded(Inspection inspection, @Nullable Outcome board) {
        WrittenGame game = inspection.game();
        Award award = game.award();
        Color winner = award == null ? game.results().get(0).winner() : award.winner();
        Score recorded = award == null ? requireNonNull(game.fullestResult()).score() : award.score();
        ImpossibleResult impossible = ImpossibleResult.in(game);
        if (impossible != null
                && (winner == null || game.results().stream().anyMatch(result -> result.winner() != winner))) {
            return notCounted(impossible::detail);
        }
        Score stated = impossible == null ? recorded : null;
        Score implied = board != null && board.winner() == winner
                ? board.score()
                : award == null ? EVEN : winner == Color.BLACK ? new Score(SQUARES, 0) : new Score(0, SQUARES);
        if (board != null && award == null && impossible == null) {
            // A score that counts only the discs is the same result as the board's, which has the empty squares too.
            return inspection.wrongResult() == null
                    ? new Ruling(board, null, null)
                    : new Ruling(
                            new Outcome(winner, stated == null ? implied : stated),
                            board,
                            () -> inspection.detail() + " The recorded result counts.");
        } else if (stated != null || (impossible == null && inspection.fault() == null)) {
            return new Ruling(new Outcome(winner, stated == null ? implied : stated), null, null);
        }
        return new Ruling(
                new Outcome(winner, implied),
                null,
                () -> (impossible == null ? inspection.detail() : impossible.detail()) + " It counts as "
                        + (winner == null ? "a draw" : "a win for " + winner) + ", with the discs at " + implied + ".");
    }

    private static Ruling notCounted(Supplier<String> cause) {
        return new Ruling(null, null, () -> cause.get() + " It does not count.");
    }
}
