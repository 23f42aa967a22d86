package games.referee.reversi;

/** Counts the games of a given length. A pass counts as a move, and a game that ended earlier is dropped. */
public final class Perft {

    private Perft() {}

    public static long fromStart(int depth) {
        return count(Board.START.black(), Board.START.white(), depth);
    }

    private static long count(long own, long other, int depth) {
        if (depth == 1) {
            return countLast(own, other);
        }
        long moves = Bitboard.moves(own, other);
        if (moves == 0) {
            return Bitboard.moves(other, own) == 0 ? 0 : count(/* own= */ other, /* other= */ own, depth - 1);
        }
        long games = 0;
        for (; moves != 0; moves &= moves - 1) {
            long flips = Bitboard.flips(own, other, Long.numberOfTrailingZeros(moves));
            long mover = own | flips | Long.lowestOneBit(moves);
            games += depth == 2 ? countLast(other ^ flips, mover) : count(other ^ flips, mover, depth - 1);
        }
        return games;
    }

    private static int countLast(long due, long waiting) {
        long moves = Bitboard.moves(due, waiting);
        if (moves != 0) {
            return Long.bitCount(moves);
        }
        return Bitboard.moves(waiting, due) == 0 ? 0 : 1;
    }
}
