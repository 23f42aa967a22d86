package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.problem.IllegalMove;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Format;
import games.referee.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** An illegal move, as problems and faults tell it. */
final class IllegalMoves {
    private static final Position MIRRORED_START =
            new Position(Board.START.transformed(Symmetry.LEFT_RIGHT), Color.BLACK);

    /** So many legal moves from a start are no accident. */
    private static final int TELLING_MOVES = 4;

    private IllegalMoves() {}

    static IllegalMove fieldsOf(IllegalMoveException illegal) {
        return new IllegalMove(
                illegal.moveNumber(),
                illegal.move().toString(),
                illegal.legalMoves().stream().map(Square::toString).toList());
    }

    /** The rule that was broken, and the likely cause where the rest of the record shows one. */
    static String detailOf(Entry entry, Replay replay) {
        IllegalMoveException illegal = requireNonNull(replay.illegal());
        if (replay.game().start().equals(Position.START)
                && entry.moveCount() > 1
                && entry.playFrom(MIRRORED_START).isLegal()) {
            return illegal.getMessage()
                    + " The game is legal from the mirrored start, with black on d4 and e5; give that start as a board, or mirror the moves.";
        }
        List<Move> rest = entry.moves().stream()
                .skip(replay.played())
                .flatMap(Optional::stream)
                .toList();
        if (replay.played() == 0 || Game.attempt(Position.START, rest).played() < TELLING_MOVES) {
            return illegal.getMessage();
        }
        boolean sameLine = entry.source().format() == Format.TRANSCRIPT
                && entry.line() != null
                && Objects.equals(entry.lineOf(replay.played() - 1), entry.lineOf(replay.played()));
        return illegal.getMessage() + " Another game seems to start there"
                + (sameLine ? ", and each needs a line of its own. " + Text.LOST_LINE_ENDS : "; audit takes several.");
    }
}
