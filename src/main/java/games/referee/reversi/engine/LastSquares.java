package games.referee.reversi.engine;

import static games.referee.reversi.Bitboard.COLUMN_A;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Square;

/**
 * Solves the last few squares, where ordering moves with care costs more than it saves. As in {@link Endgame}, a result
 * above {@code alpha} is a lower bound, and any other an upper one.
 */
final class LastSquares {
    static final int MOST = 5;

    private static final int NO_VALUE = -65;
    private static final long BESIDE_CORNERS = 0x42C3_0000_0000_C342L;
    private static final long FIRST_QUADRANT = 0x0F0F_0F0FL;

    /** By place in a line and the mover's discs in it, how many a move flips if the other side has the rest. */
    private static final byte[] FLIPS_IN_LINE = new byte[8 * 256];

    private static final long[] FALLING = new long[64];
    private static final long[] RISING = new long[64];

    static {
        for (int index = 0; index < FLIPS_IN_LINE.length; index++) {
            int place = index >> 8;
            long rest = 0xFF & ~(1 << place);
            FLIPS_IN_LINE[index] = (byte) Long.bitCount(Bitboard.flips(index & rest, ~index & rest, place));
        }
        for (Square square : Square.allIn(-1L)) {
            for (Square other : Square.allIn(~square.bit())) {
                int across = other.column() - square.column();
                FALLING[square.index()] |= other.row() - square.row() == across ? other.bit() : 0;
                RISING[square.index()] |= square.row() - other.row() == across ? other.bit() : 0;
            }
        }
    }

    private final Effort effort;

    LastSquares(Effort effort) {
        this.effort = effort;
    }

    /** With the empty squares given to the winner. */
    static int finalMargin(long own, long other) {
        int lead = Long.bitCount(own) - Long.bitCount(other);
        return lead + Integer.signum(lead) * Long.bitCount(~(own | other));
    }

    /** The quadrants with an odd number of empty squares, where the side that moves first tends to move last too. */
    static long oddQuadrants(long empty) {
        long odd = 0;
        for (int corner = 0; corner < 4; corner++) {
            long quadrant = FIRST_QUADRANT << (4 * (corner & 1) + 16 * (corner & 2));
            odd |= quadrant & -(Long.bitCount(empty & quadrant) & 1);
        }
        return odd;
    }

    int test(long own, long other, int alpha, int empties) {
        long empty = ~(own | other);
        return switch (empties) {
            case 0 -> finalMargin(own, other);
            case 1 -> one(own, Bitboard.first(empty));
            case 2 -> two(own, other, alpha);
            default -> several(own, other, alpha, empties, oddQuadrants(empty));
        };
    }

    private int several(long own, long other, int alpha, int empties, long odd) {
        effort.count();
        long moves = Bitboard.moves(own, other);
        if (moves == 0) {
            return Bitboard.moves(other, own) == 0
                    ? finalMargin(own, other)
                    : -several(/* own= */ other, /* other= */ own, ~alpha, empties, odd);
        }
        int best = NO_VALUE;
        do {
            long placed = Long.lowestOneBit(likeliest(prefer(moves, odd)));
            moves ^= placed;
            int square = Long.bitCount(placed - 1);
            long flips = Bitboard.flips(own, other, square);
            int value = empties == 3
                    ? -two(other ^ flips, own | flips | placed, ~alpha)
                    : -several(
                            other ^ flips,
                            own | flips | placed,
                            ~alpha,
                            empties - 1,
                            odd ^ (FIRST_QUADRANT << (square & 36)));
            best = Math.max(best, value);
        } while (best <= alpha && moves != 0);
        return best;
    }

    /** Of these moves the corners, or else those that give none away. */
    static long likeliest(long moves) {
        return prefer(prefer(moves, ~BESIDE_CORNERS), Bitboard.CORNERS);
    }

    private static long prefer(long moves, long better) {
        long both = moves & better;
        return both == 0 ? moves : both;
    }

    private int two(long own, long other, int alpha) {
        long empty = ~(own | other);
        long placed = Long.lowestOneBit(prefer(empty, ~BESIDE_CORNERS));
        int first = Long.bitCount(placed - 1);
        int second = Long.bitCount((empty ^ placed) - 1);
        int value = bestOfTwo(own, other, alpha, first, second);
        if (value != NO_VALUE) {
            return value;
        }
        value = bestOfTwo(/* own= */ other, /* other= */ own, ~alpha, first, second);
        return value != NO_VALUE ? -value : finalMargin(own, other);
    }

    private int bestOfTwo(long own, long other, int alpha, int first, int second) {
        effort.count();
        long flips = Bitboard.flips(own, other, first);
        int best = flips == 0 ? NO_VALUE : -one(other ^ flips, second);
        if (best > alpha && flips != 0) {
            return best;
        }
        flips = Bitboard.flips(own, other, second);
        return flips == 0 ? best : Math.max(best, -one(other ^ flips, first));
    }

    /** The other side has every square but this one and {@code own}. */
    private int one(long own, int square) {
        effort.count();
        int lead = 2 * Long.bitCount(own) - 63;
        int flips = lastFlips(own, square);
        if (flips > 0) {
            return lead + 1 + 2 * flips;
        }
        flips = lastFlips(~own, square);
        return flips > 0 ? lead - 1 - 2 * flips : lead + Integer.signum(lead);
    }

    /** A multiplication gathers the squares of a column or a diagonal in one byte. */
    private static int lastFlips(long own, int square) {
        int byColumn = (square & 7) << 8;
        int byRow = (square & 56) << 5;
        long column = (own >>> (square & 7)) & COLUMN_A;
        return FLIPS_IN_LINE[byColumn | ((int) (own >>> (square & 56)) & 0xFF)]
                + FLIPS_IN_LINE[byRow | (int) ((column * 0x0102_0408_1020_4080L) >>> 56)]
                + FLIPS_IN_LINE[byColumn | (int) (((own & FALLING[square & 63]) * COLUMN_A) >>> 56)]
                + FLIPS_IN_LINE[byColumn | (int) (((own & RISING[square & 63]) * COLUMN_A) >>> 56)];
    }
}
