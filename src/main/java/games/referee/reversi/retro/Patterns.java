package games.referee.reversi.retro;

import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The groups of squares that the score looks at: every row, column and 3×3 block, and the diagonals of four or more.
 * Each reads its squares as a number in base 3 (empty, the side to move, the other side), which picks a weight from a
 * table. A table is shared under each {@link Symmetry} that keeps the start, but not with its mirror image, so that the
 * score can tell the way to the start from the way to the start's mirror image.
 */
final class Patterns {
    /** One pattern, and the first weight of its table. */
    record Pattern(int tableStart, List<Square> squares) {}

    /** A row's mirror image is the row itself. */
    private static final String ROWS = "a1b1c1d1e1f1g1h1 a2b2c2d2e2f2g2h2 a3b3c3d3e3f3g3h3 a4b4c4d4e4f4g4h4";

    private static final String DIAGONALS_AND_BLOCKS = """
            a1b2c3d4e5f6g7h8 b1c2d3e4f5g6h7 c1d2e3f4g5h6 d1e2f3g4h5 e1f2g3h4
            a1b1c1a2b2c2a3b3c3 b1c1d1b2c2d2b3c3d3 c1d1e1c2d2e2c3d3e3
            b2c2d2b3c3d3b4c4d4 c2d2e2c3d3e3c4d4e4 c3d3e3c4d4e4c5d5e5""";

    /** One for each table, in the order of the file. */
    private static final List<List<Square>> SHAPES = Stream.of(
                    shapes(ROWS),
                    shapes(DIAGONALS_AND_BLOCKS),
                    shapes(DIAGONALS_AND_BLOCKS).map(shape -> Symmetry.LEFT_RIGHT.of(shape)))
            .flatMap(shapes -> shapes)
            .toList();

    static final List<Pattern> ALL = layOut();

    /** How many weights all the tables hold. */
    static final int WEIGHTS =
            SHAPES.stream().mapToInt(shape -> pow3(shape.size())).sum();

    private Patterns() {}

    static int pow3(int exponent) {
        return exponent == 0 ? 1 : 3 * pow3(exponent - 1);
    }

    private static Stream<List<Square>> shapes(String names) {
        return Stream.of(names.split("\\s"))
                .map(shape -> IntStream.range(0, shape.length() / 2)
                        .mapToObj(at -> Square.named(shape.substring(2 * at, 2 * at + 2))
                                .orElseThrow())
                        .toList());
    }

    private static List<Pattern> layOut() {
        List<Pattern> patterns = new ArrayList<>();
        Set<Set<Square>> covered = new HashSet<>();
        int tableStart = 0;
        for (List<Square> shape : SHAPES) {
            for (Symmetry symmetry : Symmetry.values()) {
                List<Square> image = symmetry.of(shape);
                if (symmetry.keepsStart() && covered.add(Set.copyOf(image))) {
                    patterns.add(new Pattern(tableStart, image));
                }
            }
            tableStart += pow3(shape.size());
        }
        return List.copyOf(patterns);
    }
}
