package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.LastMove;
import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;

/** Which weights a board picks in the model of whose turn it is, seen by the side that the disc count suggests. */
final class TurnFeatures {
    static final int PHASES = 3;

    private static final PatternLayout LAYOUT = PatternLayout.of(PatternLayout.shapes("""
            a1b1c1a2b2c2a3b3c3 a1b1c1d1e1a2b2c2d2e2 b2a1b1c1d1e1f1g1h1g2
            a2b2c2d2e2f2g2h2 a3b3c3d3e3f3g3h3 a4b4c4d4e4f4g4h4
            a1b2c3d4e5f6g7h8 b1c2d3e4f5g6h7 c1d2e3f4g5h6 d1e2f3g4h5 e1f2g3h4"""), Symmetry.ALL);

    static final int PATTERNS = LAYOUT.patterns().size();

    private static final int TABLES = 7;
    private static final int SIDE = 16;
    private static final int PHASE_WEIGHTS = LAYOUT.weightCount() + TABLES * SIDE * SIDE;

    static final int WEIGHTS = PHASES * PHASE_WEIGHTS;
    static final int COUNT = PATTERNS + TABLES;

    private final Evaluator evaluator = Evaluator.trained();

    /** The patterns, and then tables by two measures each. */
    void pick(long own, long other, int[] picked) {
        for (int index = 0; index < PATTERNS; index++) {
            picked[index] = weightOf(LAYOUT.patterns().get(index), own, other);
        }
        int empties = Long.bitCount(~(own | other));
        int ifOwnMoves = evaluator.estimate(own, other) / Evaluator.DISC;
        int ifOtherMoves = -evaluator.estimate(/* own= */ other, /* other= */ own) / Evaluator.DISC;
        long edge = Bitboard.around(~(own | other));
        long ownLast = LastMove.candidates(own, other);
        long otherLast = LastMove.candidates(/* own= */ other, /* other= */ own);
        int at = PATTERNS;
        picked[at++] = cell(0, Long.bitCount(Bitboard.moves(own, other)), Long.bitCount(Bitboard.moves(other, own)));
        picked[at++] = cell(1, Long.bitCount(ownLast & edge), Long.bitCount(otherLast & edge));
        picked[at++] = cell(2, Long.bitCount(ownLast) / 2, Long.bitCount(otherLast) / 2);
        picked[at++] = cell(3, (ifOwnMoves + ifOtherMoves + 128) / 16, (ifOwnMoves - ifOtherMoves + 32) / 4);
        picked[at++] = cell(
                4,
                Long.bitCount(Stability.stable(own, own | other)) / 3,
                Long.bitCount(Stability.stable(other, own | other)) / 3);
        picked[at++] = cell(5, (ifOwnMoves + ifOtherMoves + 128) / 16, empties < SIDE ? empties : 14 + empties % 2);
        picked[at] = cell(6, empties / SIDE, empties % SIDE);
        int start = PHASE_WEIGHTS * (empties <= 6 ? 0 : empties <= 14 ? 1 : 2);
        for (int index = 0; index < COUNT; index++) {
            picked[index] += start;
        }
    }

    /** The same weight in the first phase. */
    static int withinPhase(int weight) {
        return weight % PHASE_WEIGHTS;
    }

    private static int weightOf(PatternLayout.Pattern pattern, long own, long other) {
        int index = 0;
        for (int digit = pattern.squares().size() - 1; digit >= 0; digit--) {
            long square = pattern.squares().get(digit).bit();
            index = 3 * index + 1 + Long.bitCount(own & square) - Long.bitCount(other & square);
        }
        return pattern.tableStart() + index;
    }

    private static int cell(int table, int row, int column) {
        return LAYOUT.weightCount()
                + (table * SIDE + Math.max(0, Math.min(SIDE - 1, row))) * SIDE
                + Math.max(0, Math.min(SIDE - 1, column));
    }
}
