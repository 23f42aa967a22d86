package games.referee.reversi;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Legal moves from some start. Only {@link #replay} makes one.
 */
public final class Game {
    /** A disc placed, the discs that it flipped, and the board after it. */
    public record Step(Color color, Square square, long flipped, Board board) {}

    private final List<Step> steps;
    private final Position end;
    private final int passCount;

    private Game(List<Step> steps, Position end, int passCount) {
        this.steps = Collections.unmodifiableList(steps);
        this.end = end;
        this.passCount = passCount;
    }

    /**
     * Plays the moves of a record. A forced pass may be written or left out, and one after the end is ignored.
     *
     * @throws IllegalMoveException at the first move that the rules do not allow
     */
    public static Game replay(Position start, List<Move> moves) {
        List<Step> steps = new ArrayList<>(moves.size());
        Board board = start.board();
        Color due = start.due();
        boolean passWritten = false;
        int passCount = 0;
        for (Move move : moves) {
            Square square = move.square();
            if (square == null) {
                boolean forced = !passWritten && !board.canMove(due) && move.mayBeBy(due);
                if (!forced && !board.isFinished()) {
                    throw new IllegalMoveException(steps.size() + 1, move, new Position(board, due));
                }
                passWritten = true;
                continue;
            }
            // Trying the move first spares nearly every move a search for the others.
            Color mover = due;
            long flipped = board.flips(mover, square);
            if (flipped == 0 && !board.canMove(due)) {
                mover = due.opponent();
                flipped = board.flips(mover, square);
                passCount++;
            }
            if (flipped == 0 || !move.mayBeBy(mover)) {
                throw new IllegalMoveException(steps.size() + 1, move, new Position(board, due));
            }
            board = board.with(mover, flipped | square.bit());
            steps.add(new Step(mover, square, flipped, board));
            due = mover.opponent();
            passWritten = false;
        }
        return new Game(steps, new Position(board, due), passCount);
    }

    public List<Step> steps() {
        return steps;
    }

    /** The board after the last move, with the other side due. */
    public Position end() {
        return end;
    }

    /** The passes before the last move. */
    public int passCount() {
        return passCount;
    }

    /** The squares played, as in {@code f5d6c3}. */
    public String transcript() {
        return steps.stream().map(step -> step.square().toString()).collect(joining());
    }
}
