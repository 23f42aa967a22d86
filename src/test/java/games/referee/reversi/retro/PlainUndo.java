package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Direction;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes back moves by trying every earlier board and playing the move forward, to hold the search against. */
final class PlainUndo {
    private PlainUndo() {}

    /** Whether every way back ends before the start, with never more than {@code limit} positions at once. */
    static boolean runsDry(Position position, int limit) {
        Set<Position> level = Set.of(position);
        for (int discs = Long.bitCount(position.board().occupied()); discs > 4 && level.size() <= limit; discs--) {
            level = level.stream()
                    .flatMap(later -> before(later).stream())
                    .filter(earlier -> FlipProof.unsupported(
                                    earlier.board().black(), earlier.board().white())
                            == 0)
                    .collect(Collectors.toSet());
        }
        return level.isEmpty();
    }

    /** The positions, on squares that a game can fill, from which one legal move leads here. */
    static Set<Position> before(Position later) {
        Board board = later.board();
        Set<Position> earlier = new HashSet<>();
        for (Square square : Square.allIn(board.occupied())) {
            Color mover = board.colorOn(square);
            boolean mayHaveMoved = mover != later.due() || !board.canMove(mover.opponent());
            if (mayHaveMoved
                    && Occupancy.refute(board.occupied() ^ square.bit()).isEmpty()) {
                for (long flipped : partsOfRuns(board.discsOf(mover), square)) {
                    Board before = Board.of(
                            mover,
                            board.discsOf(mover) ^ flipped ^ square.bit(),
                            board.discsOf(mover.opponent()) | flipped);
                    if (flipped != 0 && before.flips(mover, square) == flipped) {
                        earlier.add(new Position(before, mover));
                    }
                }
            }
        }
        return earlier;
    }

    private static List<Long> partsOfRuns(long discs, Square square) {
        List<Long> parts = new ArrayList<>(List.of(0L));
        for (Direction direction : Direction.ALL) {
            List<Long> elsewhere = List.copyOf(parts);
            long run = 0;
            for (long next = direction.shift(square.bit()); (next & discs) != 0; next = direction.shift(next)) {
                run |= next;
                for (long part : elsewhere) {
                    parts.add(part | run);
                }
            }
        }
        return parts;
    }
}
