package games.referee.reversi.engine;

/** The moves of each position along the line being searched, to be taken best first. Its empty squares name a list. */
final class MoveLists {
    private static final int ROOM = 64;

    /** Each is a merit times 64, plus its square. */
    private final int[] moves = new int[65 * ROOM];

    // By list and square.
    private final long[] flips = new long[65 * ROOM];
    private final long[] replies = new long[65 * ROOM];

    void put(int list, int index, int square, long flipped, long answers, int merit) {
        moves[list * ROOM + index] = merit << 6 | square;
        flips[list * ROOM + square] = flipped;
        replies[list * ROOM + square] = answers;
    }

    /** The square of the best of the first {@code left} moves, which then are one fewer. */
    int takeBest(int list, int left) {
        int[] moves = this.moves;
        int start = list * ROOM;
        int best = moves[start + left - 1];
        for (int at = start + left - 2; at >= start; at--) {
            int move = moves[at];
            moves[at] = Math.min(move, best);
            best = Math.max(move, best);
        }
        moves[start + left - 1] = best;
        return best & 63;
    }

    /** Returns the move that was just taken from {@code left} moves, with so much less merit. */
    void putBack(int list, int left, int less) {
        moves[list * ROOM + left - 1] -= less << 6;
    }

    long flipsOf(int list, int square) {
        return flips[list * ROOM + square];
    }

    long repliesTo(int list, int square) {
        return replies[list * ROOM + square];
    }
}
