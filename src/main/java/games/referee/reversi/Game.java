package games.referee.reversi;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Legal moves from some start. Only {@link #replay} makes one.
 */
public final class Game {
    /** A disc placed, the discs that it flipped, and the board after it. */
    public record Step(Color color, Square square, long flipped, Board board) {}

    private final Board start;

    /** For each move, the disc that it placed and those that it flipped. An audit never asks for more. */
    private final long[] changes;

    private final Position end;
    private final int passCount;

    private Game(Board start, long[] changes, Position end, int passCount) {
        this.start = start;
        this.changes = changes;
        this.end = end;
        this.passCount = passCount;
    }

    /**
     * Plays the moves of a record. A forced pass may be written or left out, and one after the end is ignored.
     *
     * @throws IllegalMoveException at the first move that the rules do not allow
     */
    public static Game replay(Position start, List<Move> moves) {
        long[] changes = new long[Long.bitCount(~start.board().occupied())];
        int placed = 0;
        Board board = start.board();
        Color due = start.due();
        boolean passWritten = false;
        int passCount = 0;
        for (Move move : moves) {
            Square square = move.square();
            if (square == null) {
                boolean forced = !passWritten && !board.canMove(due) && move.mayBeBy(due);
                if (!forced && !board.isFinished()) {
                    throw new IllegalMoveException(placed + 1, move, new Position(board, due));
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
                throw new IllegalMoveException(placed + 1, move, new Position(board, due));
            }
            changes[placed] = flipped | square.bit();
            board = board.with(mover, changes[placed++]);
            due = mover.opponent();
            passWritten = false;
        }
        return new Game(start.board(), Arrays.copyOf(changes, placed), new Position(board, due), passCount);
    }

    public List<Step> steps() {
        List<Step> steps = new ArrayList<>(changes.length);
        Board board = start;
        for (long changed : changes) {
            long flipped = changed & board.occupied();
            Color mover = board.colorOn(Square.firstIn(flipped)).opponent();
            board = board.with(mover, changed);
            steps.add(new Step(mover, Square.firstIn(changed ^ flipped), flipped, board));
        }
        return Collections.unmodifiableList(steps);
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
        return steps().stream().map(step -> step.square().toString()).collect(joining());
    }
}
