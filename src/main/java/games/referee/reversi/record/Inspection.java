package games.referee.reversi.record;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.Symmetry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of a written game.
 *
 * @param replay as far as its moves can be read and played
 * @param fault null if it has none
 * @param wrongResult the stated result that is at fault, if one is
 */
public record Inspection(
        WrittenGame game,
        Replay replay,
        @Nullable Fault fault,
        @Nullable Result wrongResult) {
    private static final Position MIRRORED_START =
            new Position(Board.START.transformed(Symmetry.LEFT_RIGHT), Color.BLACK);

    /** So many legal moves from a start are no accident. */
    private static final int TELLING_MOVES = 4;

    public enum Fault {
        ILLEGAL_MOVE,
        UNREADABLE,
        WRONG_RESULT
    }

    public static Inspection of(WrittenGame game) {
        return of(game, game.play());
    }

    /** For a start that the record itself does not give. */
    public static Inspection of(WrittenGame game, Position start) {
        return of(game, game.playFrom(start));
    }

    private static Inspection of(WrittenGame game, Replay replay) {
        if (!game.isReadable() || !replay.isLegal()) {
            return new Inspection(game, replay, game.isReadable() ? Fault.ILLEGAL_MOVE : Fault.UNREADABLE, null);
        }
        Result wrong;
        if (replay.isFinished() && game.award() == null) {
            wrong = game.wrongResult(replay.game().end().board().discCount()).orElse(null);
        } else {
            ImpossibleResult impossible = ImpossibleResult.in(game);
            wrong = impossible == null ? null : impossible.result();
        }
        return new Inspection(game, replay, wrong == null ? null : Fault.WRONG_RESULT, wrong);
    }

    /** The fault in a sentence or two, with its likely cause where the record shows one; empty without a fault. */
    public String detail() {
        if (!game.isReadable()) {
            return game.flaws().get(0).detail();
        } else if (replay.illegal() != null) {
            return replay.illegal().getMessage() + likelyCause();
        }
        if (wrongResult == null) {
            return "";
        } else if (!replay.isFinished() || game.award() != null) {
            return requireNonNull(ImpossibleResult.in(game)).detail();
        }
        Score discs = replay.game().end().board().discCount();
        return "The recorded result is " + wrongResult.text() + ", but the game ends " + score()
                + (score().equals(discs) ? "." : " (" + discs + " in discs).");
    }

    /** Whether it has legal moves that stop before the end. */
    public boolean isUnfinished() {
        return fault == null && game.moveCount() > 0 && !replay.isFinished();
    }

    /** The discs after the last legal move, with the empty squares scored. */
    public Score score() {
        return replay.game().end().board().discCount().withEmptySquares();
    }

    /** The line of the move or the text at fault. */
    public @Nullable Integer faultLine() {
        if (!game.isReadable()) {
            return game.flaws().get(0).line();
        }
        return replay.isLegal() || game.line() == null ? null : lineOf(replay.played());
    }

    /** Whether the fault is that another game follows on the same line. */
    public boolean runsTogether() {
        if (!game.isReadable()) {
            return game.flaws().get(0).kind() == Flaw.Kind.RUN_TOGETHER;
        }
        return !replay.isLegal()
                && anotherGameStarts()
                && game.line() != null
                && lineOf(replay.played() - 1) == lineOf(replay.played());
    }

    private String likelyCause() {
        if (replay.game().start().equals(Position.START)
                && game.moveCount() > 1
                && game.playFrom(MIRRORED_START).isLegal()) {
            return " The game is legal from the mirrored start, with black on d4 and e5; give that start as a board, or mirror the moves.";
        } else if (!anotherGameStarts()) {
            return "";
        }
        return " Another game seems to start there"
                + (runsTogether() ? ", and each needs a line of its own." : "; audit takes several.");
    }

    private boolean anotherGameStarts() {
        List<Move> rest = game.moves().readable().stream()
                .skip(replay.played())
                .limit(TELLING_MOVES)
                .toList();
        return replay.played() > 0 && Game.attempt(Position.START, rest).played() == TELLING_MOVES;
    }

    private int lineOf(int move) {
        return game.moves().lineOf(move);
    }
}
