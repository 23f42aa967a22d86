package games.referee.reversi.engine;

import java.util.List;

/**
 * A bound on the work, rather than on the time, and so a strength that is the same on every machine.
 *
 * @param solvesFrom it plays perfectly with this many empty squares or fewer
 * @param whim in eighths of a disc, how much worse than the best a move that it picks may be
 * @param reviewDepth how far a review looks ahead at every move
 * @param suspectDepth and at those that may have decided the game
 */
public record Level(int depth, int solvesFrom, int whim, int reviewDepth, int suspectDepth) {
    public static final int STRONGEST = 10;

    private static final List<Level> ALL = List.of(
            new Level(1, 0, 900, 1, 1),
            new Level(1, 0, 340, 1, 2),
            new Level(1, 2, 160, 1, 3),
            new Level(1, 4, 80, 1, 4),
            new Level(2, 6, 52, 2, 5),
            new Level(3, 8, 28, 3, 7),
            new Level(4, 10, 12, 4, 8),
            new Level(6, 12, 8, 6, 10),
            new Level(9, 15, 6, 8, 12),
            new Level(12, 18, 4, 9, 13));

    /** From 1 to {@link #STRONGEST}. */
    public static Level of(int number) {
        return ALL.get(number - 1);
    }

    int tableBits() {
        return Math.min(17, 8 + depth);
    }
}
