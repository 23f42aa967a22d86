package games.referee.reversi;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A move that can be read but not played. */
public final class IllegalMoveException extends RuntimeException {
    private final int moveNumber;
    private final Move move;
    private final Position position;

    IllegalMoveException(int moveNumber, Move move, Position position) {
        // A file can hold thousands of these, and none is a bug to trace.
        super(null, null, false, false);
        this.moveNumber = moveNumber;
        this.move = move;
        this.position = position;
    }

    /** The discs placed, this one included. */
    public int moveNumber() {
        return moveNumber;
    }

    public Move move() {
        return move;
    }

    public List<Square> legalMoves() {
        return position.legalMoves();
    }

    @Override
    public String getMessage() {
        String why = position.toMove()
                .map(mover -> cause(mover) + "; " + mover + " can play "
                        + legalMoves().stream().map(Square::toString).collect(joining(", ")))
                .orElse("the game is over");
        return "Move " + moveNumber + ", " + move + ", is illegal: " + why + ".";
    }

    private String cause(Color mover) {
        Square square = move.square();
        if (!move.mayBeBy(mover)) {
            return "it is written for " + mover.opponent() + ", but " + mover + " is to move";
        } else if (square == null) {
            return "a side that has a move may not pass";
        }
        return (position.board().occupied() & square.bit()) != 0 ? "the square is taken" : "it flips nothing";
    }
}
