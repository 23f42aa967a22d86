package games.referee.reversi.retro;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Color;
import games.referee.reversi.Direction;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;

/**
 * One way in which a disc can have been played: in this colour, and flipping exactly this run in one direction,
 * whatever it flipped in the others.
 *
 * @param anchor the disc that the run was played against
 */
record Placement(Square square, Color color, long run, long anchor) {
    /** Every placement that fits on these squares. */
    static List<Placement> allOn(long occupied) {
        List<Placement> all = new ArrayList<>();
        for (Square square : Square.allIn(occupied & ~Bitboard.CENTRE)) {
            for (Direction direction : Direction.ALL) {
                long run = direction.shift(square.bit()) & occupied;
                for (long anchor = direction.shift(run); (anchor & occupied) != 0; anchor = direction.shift(anchor)) {
                    all.add(new Placement(square, Color.BLACK, run, anchor));
                    all.add(new Placement(square, Color.WHITE, run, anchor));
                    run |= anchor;
                }
            }
        }
        return all;
    }

    /** The discs that it gives its colour. */
    long paints() {
        return square.bit() | run;
    }
}
