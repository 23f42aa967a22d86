package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.LastMove;

/** Which weights a board picks in the model of whose turn it is, seen by the side that the disc count suggests. */
final class TurnFeatures {
    static final int PHASES = 3;

    private static final int TABLES = 6;
    private static final int SIDE = 16;
    private static final int PHASE_WEIGHTS = Features.WEIGHTS + TABLES * SIDE * SIDE;

    static final int WEIGHTS = PHASES * PHASE_WEIGHTS;
    static final int COUNT = Features.COUNT + TABLES;

    private final Features features = new Features();
    private final Evaluator evaluator = Evaluator.trained();

    /** The engine's own features, and then tables by two measures each. */
    void pick(long own, long other, int[] picked) {
        features.pick(own, other, picked);
        int empties = Long.bitCount(~(own | other));
        int ifOwnMoves = evaluator.estimate(own, other) / Evaluator.DISC;
        int ifOtherMoves = -evaluator.estimate(/* own= */ other, /* other= */ own) / Evaluator.DISC;
        long edge = Bitboard.around(~(own | other));
        long ownLast = LastMove.candidates(own, other);
        long otherLast = LastMove.candidates(/* own= */ other, /* other= */ own);
        int at = Features.COUNT;
        picked[at++] = cell(0, Long.bitCount(Bitboard.moves(own, other)), Long.bitCount(Bitboard.moves(other, own)));
        picked[at++] = cell(1, Long.bitCount(ownLast & edge), Long.bitCount(otherLast & edge));
        picked[at++] = cell(2, Long.bitCount(ownLast) / 2, Long.bitCount(otherLast) / 2);
        picked[at++] = cell(3, (ifOwnMoves + ifOtherMoves + 128) / 16, (ifOwnMoves - ifOtherMoves + 32) / 4);
        picked[at++] = cell(
                4,
                Long.bitCount(Stability.stable(own, own | other)) / 3,
                Long.bitCount(Stability.stable(other, own | other)) / 3);
        picked[at] = cell(5, (ifOwnMoves + ifOtherMoves + 128) / 16, empties < SIDE ? empties : 14 + empties % 2);
        int start = PHASE_WEIGHTS * (empties <= 6 ? 0 : empties <= 14 ? 1 : 2);
        for (int index = 0; index < COUNT; index++) {
            picked[index] += start;
        }
    }

    /** The same weight in the first phase. */
    static int withinPhase(int weight) {
        return weight % PHASE_WEIGHTS;
    }

    private static int cell(int table, int row, int column) {
        return Features.WEIGHTS
                + (table * SIDE + Math.max(0, Math.min(SIDE - 1, row))) * SIDE
                + Math.max(0, Math.min(SIDE - 1, column));
    }
}
