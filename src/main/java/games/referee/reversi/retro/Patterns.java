package games.referee.reversi.retro;

import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;
import java.util.List;
import java.util.stream.Stream;

/**
 * The groups of squares that the score looks at: every row, column and 3×3 block, and the diagonals of four or more.
 * Each reads its squares as a number in base 3 (empty, the side to move, the other side), which picks a weight from a
 * table. A table is shared under each {@link Symmetry} that keeps the start, but not with its mirror image, so that the
 * score can tell the way to the start from the way to the start's mirror image.
 */
final class Patterns {

    /** A row's mirror image is the row itself. */
    private static final String ROWS = "a1b1c1d1e1f1g1h1 a2b2c2d2e2f2g2h2 a3b3c3d3e3f3g3h3 a4b4c4d4e4f4g4h4";

    private static final String DIAGONALS_AND_BLOCKS = """
            a1b2c3d4e5f6g7h8 b1c2d3e4f5g6h7 c1d2e3f4g5h6 d1e2f3g4h5 e1f2g3h4
            a1b1c1a2b2c2a3b3c3 b1c1d1b2c2d2b3c3d3 c1d1e1c2d2e2c3d3e3
            b2c2d2b3c3d3b4c4d4 c2d2e2c3d3e3c4d4e4 c3d3e3c4d4e4c5d5e5""";

    /** The shapes are in the order of the file. */
    private static final PatternLayout LAYOUT = PatternLayout.of(
            Stream.of(
                            PatternLayout.shapes(ROWS).stream(),
                            PatternLayout.shapes(DIAGONALS_AND_BLOCKS).stream(),
                            PatternLayout.shapes(DIAGONALS_AND_BLOCKS).stream().map(Symmetry.LEFT_RIGHT::of))
                    .flatMap(shapes -> shapes)
                    .toList(),
            Symmetry.ALL.stream().filter(Symmetry::keepsStart).toList());

    static final List<PatternLayout.Pattern> ALL = LAYOUT.patterns();

    /** How many weights all the tables hold. */
    static final int WEIGHTS = LAYOUT.weightCount();

    private Patterns() {}
}
