package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Square;

/** The moves in question in an {@link Analysis}, the best first. Values are the mover's. */
final class Candidates {
    private final Search search;
    private final long own;
    private final long other;
    private final int[] squares;

    Candidates(Search search, long own, long other, long allowed) {
        this.search = search;
        this.own = own;
        this.other = other;
        this.squares = Square.allIn(Bitboard.moves(own, other) & allowed).stream()
                .mapToInt(Square::index)
                .toArray();
    }

    int count() {
        return squares.length;
    }

    int squareAt(int index) {
        return squares[index];
    }

    void promote(int index) {
        int square = squares[index];
        System.arraycopy(squares, 0, squares, 1, index);
        squares[0] = square;
    }

    /** As {@link Midgame#searchReply} values a move, when it looks so many moves further. */
    int valueAt(int index, int alpha, int beta, int further, boolean first) {
        long flips = Bitboard.flips(own, other, squares[index]);
        long next = other ^ flips;
        long mover = own | flips | 1L << squares[index];
        return search.midgame().searchReply(next, mover, Bitboard.moves(next, mover), alpha, beta, further, first);
    }

    /** A lower bound on the margin that is above {@code alpha}, whose move then goes first, or else an upper bound. */
    int test(int alpha, Certainty certainty) {
        int best = -64;
        for (int index = 0; index < squares.length; index++) {
            long flips = Bitboard.flips(own, other, squares[index]);
            long mover = own | flips | 1L << squares[index];
            best = Math.max(best, -search.endgame().test(other ^ flips, mover, ~alpha, certainty));
            if (best > alpha) {
                promote(index);
                break;
            }
        }
        return best;
    }
}
