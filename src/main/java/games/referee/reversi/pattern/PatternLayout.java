package games.referee.reversi.pattern;

import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Groups of squares, each of which reads its squares as a number in base 3, lowest digit first, to pick a weight from
 * a table. The images of one shape share its table.
 *
 * @param weightCount how many weights all the tables hold
 */
public record PatternLayout(List<Pattern> patterns, int weightCount) {

    /** One group of squares, and the first weight of its table. */
    public record Pattern(int tableStart, List<Square> squares) {

        /** What a digit on this square counts for, which is 0 outside the pattern. */
        public int placeValueOf(Square square) {
            int digit = squares.indexOf(square);
            return digit < 0 ? 0 : pow3(digit);
        }

        public int tableSize() {
            return pow3(squares.size());
        }
    }

    /** A table for each shape, in this order, and a pattern for each of its distinct images. */
    public static PatternLayout of(List<List<Square>> shapes, List<Symmetry> symmetries) {
        List<Pattern> patterns = new ArrayList<>();
        Set<Set<Square>> covered = new HashSet<>();
        int tableStart = 0;
        for (List<Square> shape : shapes) {
            for (Symmetry symmetry : symmetries) {
                List<Square> image = symmetry.of(shape);
                if (covered.add(Set.copyOf(image))) {
                    patterns.add(new Pattern(tableStart, image));
                }
            }
            tableStart += pow3(shape.size());
        }
        return new PatternLayout(List.copyOf(patterns), tableStart);
    }

    /** Reads shapes such as {@code a1b1c1 a2b2}. */
    public static List<List<Square>> shapes(String names) {
        return Stream.of(names.strip().split("\\s+"))
                .map(shape -> IntStream.range(0, shape.length() / 2)
                        .mapToObj(at -> Square.named(shape.substring(2 * at, 2 * at + 2))
                                .orElseThrow())
                        .toList())
                .toList();
    }

    private static int pow3(int exponent) {
        return exponent == 0 ? 1 : 3 * pow3(exponent - 1);
    }
}
