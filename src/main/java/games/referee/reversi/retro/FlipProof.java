package games.referee.reversi.retro;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Direction;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Square;
import java.util.Optional;

/**
 * A disc that no line can flip was placed in its present colour, and right after that move the next two discs in some
 * direction had that colour too. If in every direction one of them is the other colour and stuck so, no game leads here.
 */
final class FlipProof {
    private static final Direction[] DIRECTIONS = Direction.values();

    private FlipProof() {}

    static Optional<String> refute(Board board) {
        long occupied = board.occupied();
        for (Square square : Square.allIn(neverFlipped(occupied))) {
            Color color = board.colorOn(square);
            long earlier = Occupancy.growWithin(occupied ^ square.bit());
            if ((supported(board.black(), board.white(), earlier) & square.bit()) == 0) {
                return Optional.of("The " + color + " disc on " + square + " can never have been flipped, so " + color
                        + " played it, and that left two " + color + " discs in line beside it. But in every direction"
                        + " one of those two squares was still empty, or is " + color.opponent()
                        + " now and cannot have been flipped since.");
            }
        }
        return Optional.empty();
    }

    /** The discs that fail the test even if all the others came first, which is quick enough to prune a search. */
    static long unsupported(long own, long other) {
        return neverFlipped(own | other) & ~supported(own, other, own | other);
    }

    private static long neverFlipped(long occupied) {
        return occupied & ~Bitboard.CENTRE & ~flippable(occupied, -1);
    }

    /** The discs with a direction that is not ruled out, when only {@code earlier} can have been there before them. */
    private static long supported(long own, long other, long earlier) {
        long occupied = own | other;
        long flippable = flippable(occupied, -1);
        long supported = 0;
        for (int line = 0; line < 4; line++) {
            long across = flippable(occupied, line);
            for (int way = line; way < 8; way += 4) {
                supported |= supported(DIRECTIONS[way], own, earlier, flippable, across)
                        | supported(DIRECTIONS[way], other, earlier, flippable, across);
            }
        }
        return supported;
    }

    private static long supported(Direction direction, long own, long earlier, long flippable, long across) {
        long nearer = earlier & (own | across);
        // Along this line the farther disc can only be flipped against the nearer, once that was flipped across it.
        long pairs = (nearer & direction.behind(earlier & (own | across)))
                | (earlier & across & direction.behind(earlier & flippable));
        return own & direction.behind(pairs);
    }

    /** The discs with a neighbour on both sides in some line, leaving one line out. */
    private static long flippable(long occupied, int exceptLine) {
        long between = 0;
        for (int line = 0; line < 4; line++) {
            between |= line == exceptLine ? 0 : DIRECTIONS[line].shift(occupied) & DIRECTIONS[line].behind(occupied);
        }
        return occupied & between;
    }
}
