package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import java.util.Arrays;

/** The oracle for the solver: alpha-beta with no table, no estimate and no special case for the last squares. */
final class PlainSearch {
    private PlainSearch() {}

    /** For the side that is due. */
    static int margin(long own, long other) {
        return search(own, other, -64, 64);
    }

    private static int search(long own, long other, int alpha, int beta) {
        long moves = Bitboard.moves(own, other);
        if (moves == 0) {
            int lead = Long.bitCount(own) - Long.bitCount(other);
            return Bitboard.moves(other, own) == 0
                    ? lead + Integer.signum(lead) * Long.bitCount(~(own | other))
                    : -search(/* own= */ other, /* other= */ own, -beta, -alpha);
        }
        int best = -64;
        for (int square : fewestRepliesFirst(own, other, moves)) {
            long flips = Bitboard.flips(own, other, square);
            best = Math.max(best, -search(other ^ flips, own | flips | 1L << square, -beta, -Math.max(alpha, best)));
            if (best >= beta) {
                break;
            }
        }
        return best;
    }

    /** The order changes no value, and without it twenty squares would take hours. */
    private static int[] fewestRepliesFirst(long own, long other, long moves) {
        int[] squares = new int[Long.bitCount(moves)];
        long rest = moves;
        for (int index = 0; index < squares.length; index++, rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long flips = Bitboard.flips(own, other, square);
            squares[index] = 64 * Long.bitCount(Bitboard.moves(other ^ flips, own | flips | 1L << square)) + square;
        }
        Arrays.sort(squares);
        Arrays.setAll(squares, index -> squares[index] % 64);
        return squares;
    }
}
