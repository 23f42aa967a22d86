package games.referee.reversi.retro;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.stream.IntStream;
import java.util.List;
import java.util.Set;
import games.referee.reversi.Square;

/**
 * The groups of squares that the score looks at. Each reads its squares as a number in base 3 (empty, the side to
 * move, the other side), which picks a weight from a table that it shares with its mirror images.
 */
final class Patterns {
    /** One pattern, and the first weight of its table. */
    record Pattern(int tableStart, List<Square> squares) {}

    private static final List<String> SHAPES = List.of(System.getProperty("shapes").split("[ ,]"));

    static final List<Pattern> ALL = layOut();

    /** How many weights all the tables hold. */
    static final int WEIGHTS = SHAPES.stream().mapToInt(shape -> pow3(shape.length() / 2)).sum();

    private Patterns() {}

    static int pow3(int exponent) {
        return exponent == 0 ? 1 : 3 * pow3(exponent - 1);
    }

    /** The eight symmetries of the board are numbered 0 to 7. */
    static List<Square> image(List<Square> squares, int symmetry) {
        return squares.stream()
                .map(square -> Square.of(square.index() ^ ((symmetry & 1) * 7) ^ ((symmetry & 2) * 28)))
                .map(square -> symmetry < 4 ? square : Square.of(8 * square.column() + square.row()))
                .toList();
    }

    private static List<Pattern> layOut() {
        List<Pattern> patterns = new ArrayList<>();
        int tableStart = 0;
        for (String shape : SHAPES) {
            List<Square> squares = IntStream.range(0, shape.length() / 2)
                    .mapToObj(at -> Square.named(shape.substring(2 * at, 2 * at + 2)).orElseThrow())
                    .toList();
            Set<Set<Square>> covered = new HashSet<>();
for (int symmetry : shape.equals(shape.toUpperCase()) ? List.of(0,3,4,7,1,2,5,6) : List.of(0,3,4,7)) {
                List<Square> image = image(squares, symmetry);
                if (covered.add(Set.copyOf(image))) {
                    patterns.add(new Pattern(tableStart, image));
                }
            }
            tableStart += pow3(squares.size());
        }
        return List.copyOf(patterns);
    }
}
