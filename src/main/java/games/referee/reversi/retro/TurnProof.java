package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import java.util.Optional;

/** Arguments against one side being the next to place a disc. */
final class TurnProof {
    private TurnProof() {}

    static Optional<String> refute(Board board, Color side, boolean allowPasses) {
        if (board.isFinished()) {
            return Optional.empty();
        }
        if (!board.canMove(side)) {
            return Optional.of("It cannot be " + side + "'s move, because " + side + " has no legal move here.");
        }
        Color due = board.dueByDiscCount();
        if (!allowPasses && side != due && board.canMove(due)) {
            return Optional.of("It cannot be " + side + "'s move without passes, because with "
                    + Long.bitCount(board.occupied()) + " discs on the board it is then " + due + "'s.");
        }
        return Optional.empty();
    }

    /** Puts into words a search that tried everything. */
    static String exhausted(Board board, Color side, boolean allowPasses, int movesBack) {
        if (movesBack == 0) {
            return "Only the start has four discs: white on d4 and e5, black on d5 and e4, and black to move.";
        }
        String setting = (board.isFinished() ? "From this board" : "With " + side + " to move")
                + (allowPasses ? "" : " and without passes");
        return movesBack == 1
                ? setting + ", the last move cannot be taken back to any position that a game can reach."
                : setting + ", every way of taking back moves comes to a dead end within " + movesBack
                        + " moves, and none leads to the start.";
    }
}
