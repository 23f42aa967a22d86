package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.time.Deadline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Searches backward from a position to the start, keeping only the best-scored positions of each disc count. */
final class Beam {
    sealed interface Ending {}

    record Found(List<Move> moves) implements Ending {}

    /** It dropped nothing and still ran out of positions, which proves that there is no game. */
    record Exhausted(int movesBack) implements Ending {}

    /** It dropped some position, or ran out of time. */
    record Lost() implements Ending {}

    private final Undo undo;
    private final Deadline deadline;

    Beam(Weights weights, boolean allowPasses, Deadline deadline) {
        this.undo = new Undo(weights, allowPasses);
        this.deadline = deadline;
    }

    /** On a finished board, {@code toMove} may be either side. */
    Ending search(Board board, Color toMove, int width) {
        return search(board, toMove, width, true);
    }

    /** Gives up as soon as it would have to drop a position. */
    Ending searchEverything(Board board, Color toMove, int width) {
        return search(board, toMove, width, false);
    }

    private Ending search(Board board, Color toMove, int width, boolean mayDrop) {
        Frontier later = new Frontier(width);
        Frontier earlier = new Frontier(width);
        later.add(board.discsOf(toMove), board.discsOf(toMove.opponent()), toMove, 0, 0);
        Deque<int[]> origins = new ArrayDeque<>();
        boolean complete = true;
        for (int discs = Long.bitCount(board.occupied()); discs > 4 && later.size() > 0; discs--) {
            earlier.clear();
            for (int rank = 0; rank < later.size(); rank++) {
                undo.expand(later.mover(rank), later.waiting(rank), later.color(rank), rank, earlier);
                complete &= !earlier.isFull();
                if (deadline.hasPassed() || !(complete || mayDrop)) {
                    return new Lost();
                }
            }
            earlier.rank();
            origins.push(earlier.origins());
            Frontier spare = later;
            later = earlier;
            earlier = spare;
        }
        for (int rank = 0; rank < later.size(); rank++) {
            if (later.color(rank) == Color.BLACK && later.mover(rank) == Board.START.black()) {
                return new Found(trace(origins, rank));
            }
        }
        return complete ? new Exhausted(origins.size()) : new Lost();
    }

    private static List<Move> trace(Deque<int[]> originsFromStart, int rankOfStart) {
        List<Move> moves = new ArrayList<>();
        int rank = rankOfStart;
        for (int[] origins : originsFromStart) {
            moves.add(Move.at(Undo.squareIn(origins[rank])));
            rank = Undo.rankIn(origins[rank]);
        }
        return moves;
    }
}
