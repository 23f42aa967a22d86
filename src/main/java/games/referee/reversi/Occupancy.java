package games.referee.reversi;

import java.util.Optional;

/**
 * What the occupied squares alone say about a board. A disc is played against two discs in line beside it, so every
 * game grows outward from the centre that way.
 */
public final class Occupancy {

    private Occupancy() {}

    /** Why no game can fill exactly these squares, if none can. */
    public static Optional<String> refute(long occupied) {
        long emptyCentre = Bitboard.CENTRE & ~occupied;
        if (emptyCentre != 0) {
            return Optional.of("The centre square " + Square.firstIn(emptyCentre)
                    + " is empty, but d4, e4, d5 and e5 hold a disc from the start.");
        }
        long stray = occupied & ~growWithin(occupied);
        if (stray != 0) {
            return Optional.of("The disc on " + Square.firstIn(stray) + " cannot have been played: growing from the"
                    + " centre, it never has two discs in line beside it to play against.");
        }
        return Optional.empty();
    }

    /** The squares that a game can fill if it may use only these and the centre. */
    public static long growWithin(long allowed) {
        long grown = Bitboard.CENTRE;
        for (long before = 0; grown != before; ) {
            before = grown;
            grown |= allowed & Bitboard.besidePairs(grown);
        }
        return grown;
    }
}
