package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.time.Deadline;
import java.util.Optional;

/** The discs were placed in some order. If none fits the colours that they have now, no game leads here. */
final class OrderProof {
    private OrderProof() {}

    static Optional<String> refute(Board board, Deadline deadline) {
        return new Timeline(board)
                .findUnexplained(deadline)
                .map(square -> "No order of moves explains the " + board.colorOn(square) + " disc on " + square
                        + ": each way of playing or flipping it needs some other disc to have been placed both before"
                        + " and after that move, or needs a flip that no move can have made.");
    }
}
