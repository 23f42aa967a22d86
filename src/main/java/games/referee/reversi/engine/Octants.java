package games.referee.reversi.engine;

import static games.referee.reversi.Bitboard.COLUMN_A;

import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;
import java.util.List;

/**
 * Reads a board in eight ways: from each corner, along each of its two edges. Every octant shows the same eight
 * patterns. Their indexes come four to a {@code long}, so that one look-up adds a line of the board to four of them.
 */
final class Octants {
    static final int COUNT = 8;

    /** An octant has two words: one for the first four patterns, near its edge, and one for those further in. */
    static final int WORDS = 2 * COUNT;

    /** As seen from a1 along row 1. */
    static final PatternLayout LAYOUT = PatternLayout.of(PatternLayout.shapes("""
            a1b1c1d1e1a2b2c2d2e2 b2a1b1c1d1e1f1g1h1g2 a1b1c1a2b2c2a3b3c3 a2b2c2d2e2f2g2h2
            b2c2d2b3c3d3b4c4d4 a3b3c3d3e3f3g3h3 b1c2d3e4f5g6h7 a1b2c3d4e5f6g7h8"""), List.of(Symmetry.IDENTITY));

    private static final long ROW_1 = 0xFF;
    private static final long A1_H8 = 0x8040_2010_0804_0201L;
    private static final long B1_H7 = 0x0080_4020_1008_0402L;
    private static final long H1_A8 = 0x0102_0408_1020_4080L;
    private static final long G1_A7 = 0x0001_0204_0810_2040L;

    /** For each line that is read, by the columns of one side's discs in it, what they add to a word. */
    private static final long[] FROM_A1 = stepsOf(Symmetry.IDENTITY);

    private static final long[] FROM_H1 = stepsOf(Symmetry.LEFT_RIGHT);

    // An empty pattern is in the middle of its table. The side that is due adds to that, and the other takes off.
    private static final long NEAR_MIDDLE = middleOf(0);
    private static final long FAR_MIDDLE = middleOf(4);

    private Octants() {}

    static void read(long own, long other, long[] words) {
        long ownTurned = Symmetry.DIAGONAL.of(own);
        long otherTurned = Symmetry.DIAGONAL.of(other);
        readAlongRow1(own, other, words, 0);
        readAlongRow1(Long.reverseBytes(own), Long.reverseBytes(other), words, 4);
        readAlongRow1(ownTurned, otherTurned, words, 8);
        readAlongRow1(Long.reverseBytes(ownTurned), Long.reverseBytes(otherTurned), words, 12);
    }

    /** The index that a word holds in this place, from 0 to 3. */
    static int index(long word, int place) {
        return (char) (word >>> (16 * place));
    }

    private static void readAlongRow1(long own, long other, long[] words, int at) {
        words[at] = NEAR_MIDDLE + near(FROM_A1, own) - near(FROM_A1, other);
        words[at + 1] = FAR_MIDDLE + far(FROM_A1, own, B1_H7, A1_H8) - far(FROM_A1, other, B1_H7, A1_H8);
        words[at + 2] = NEAR_MIDDLE + near(FROM_H1, own) - near(FROM_H1, other);
        words[at + 3] = FAR_MIDDLE + far(FROM_H1, own, G1_A7, H1_A8) - far(FROM_H1, other, G1_A7, H1_A8);
    }

    private static long near(long[] steps, long discs) {
        return steps[row(discs, 0)] + steps[256 + row(discs, 1)] + steps[2 * 256 + row(discs, 2)];
    }

    private static long far(long[] steps, long discs, long shortDiagonal, long longDiagonal) {
        return steps[3 * 256 + row(discs, 1)]
                + steps[4 * 256 + row(discs, 2)]
                + steps[5 * 256 + row(discs, 3)]
                + steps[6 * 256 + columnsOf(discs & shortDiagonal)]
                + steps[7 * 256 + columnsOf(discs & longDiagonal)];
    }

    private static int row(long discs, int row) {
        return (int) (discs >>> (8 * row)) & 0xFF;
    }

    private static int columnsOf(long discs) {
        return (int) ((discs * COLUMN_A) >>> 56);
    }

    /** The lines in the order in which {@link #near} and {@link #far} read them. */
    private static long[] stepsOf(Symmetry view) {
        record Line(long squares, int firstPattern, int lastPattern) {}
        List<Line> lines = List.of(
                new Line(ROW_1, 0, 3),
                new Line(ROW_1 << 8, 0, 3),
                new Line(ROW_1 << 16, 0, 3),
                new Line(ROW_1 << 8, 4, 5),
                new Line(ROW_1 << 16, 4, 5),
                new Line(ROW_1 << 24, 4, 5),
                new Line(B1_H7, 6, 6),
                new Line(A1_H8, 7, 7));
        long[] steps = new long[lines.size() * 256];
        for (int at = 0; at < steps.length; at++) {
            Line line = lines.get(at / 256);
            for (Square square : Square.allIn(line.squares() & view.of(at % 256 * COLUMN_A))) {
                for (int pattern = line.firstPattern(); pattern <= line.lastPattern(); pattern++) {
                    steps[at] += (long) LAYOUT.patterns().get(pattern).placeValueOf(square) << (16 * (pattern % 4));
                }
            }
        }
        return steps;
    }

    private static long middleOf(int firstPattern) {
        long word = 0;
        for (int place = 0; place < 4; place++) {
            word |= (long) (LAYOUT.patterns().get(firstPattern + place).tableSize() / 2) << (16 * place);
        }
        return word;
    }
}
