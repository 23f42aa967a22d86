package games.referee.reversi.picture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.text.Text;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A font of pen strokes for what a board needs: the digits and A to H. */
final class Glyphs {
    static final double WIDTH = 6;
    static final double HEIGHT = 10;

    record Point(double x, double y) {}

    /**
     * Strokes are parted by commas. Each goes through points {@code x y}, and along arcs {@code (x y rx ry from to)}
     * in degrees, clockwise from the right.
     */
    private static final String OUTLINES = """
            0 (3 3 3 3 180 360) (3 7 3 3 0 180) 0 3
            1 1 2 3.6 0 3.6 10
            2 (3 2.8 2.8 2.8 190 395) 0.2 10 6 10
            3 (2.9 2.4 2.7 2.4 205 450) (2.9 7.4 3 2.6 270 520)
            4 4.6 10 4.6 0 0 7.2 6.2 7.2
            5 5.4 0 1 0 0.6 4.6 (2.9 6.9 3 3.1 230 515)
            6 (3 6.9 3 3.1 180 540) (4.2 6 4.2 6 180 282)
            7 0 0 6 0 2 10
            8 (3 2.35 2.6 2.35 0 360), (3 7.35 3 2.65 0 360)
            9 (3 3.1 3 3.1 0 360) (1.8 4 4.2 6 0 102)
            A -0.8 10 3 0 6.8 10, 0.5 6.8 5.5 6.8
            B 0 4.7 (3.3 2.35 2.4 2.35 450 270) 0 0 0 10 (3.5 7.35 2.7 2.65 450 270) 0 4.7
            C (3.7 5 4.1 5 315 45)
            D 0 0 (2.4 5 4.2 5 270 450) 0 10 0 0
            E 6 0 0.3 0 0.3 10 6 10, 0.3 4.9 5.3 4.9
            F 6 0 0.5 0 0.5 10, 0.5 4.9 5.3 4.9
            G (3.6 5 4.2 5 315 45) 6.6 5.4 3.8 5.4
            H 0 0 0 10, 6.4 0 6.4 10, 0 4.9 6.4 4.9
            """;

    private static final Pattern PART = Pattern.compile("\\(([^)]*)\\)|[-\\d.]+ [-\\d.]+");
    private static final int DEGREES_A_STEP = 20;
    private static final Map<Character, List<List<Point>>> STROKES = OUTLINES.lines()
            .collect(Collectors.toUnmodifiableMap(
                    line -> line.charAt(0),
                    line -> Stream.of(line.substring(2).split(",", -1))
                            .map(Glyphs::strokeOf)
                            .toList()));

    private Glyphs() {}

    static List<List<Point>> strokesOf(char glyph) {
        return requireNonNull(STROKES.get(glyph));
    }

    private static List<Point> strokeOf(String outline) {
        return PART.matcher(outline)
                .results()
                .flatMap(part -> {
                    double[] numbers = Text.words(requireNonNullElse(part.group(1), part.group()), 6).stream()
                            .mapToDouble(Double::parseDouble)
                            .toArray();
                    return numbers.length == 2 ? Stream.of(new Point(numbers[0], numbers[1])) : arcOf(numbers);
                })
                .toList();
    }

    private static Stream<Point> arcOf(double[] arc) {
        int steps = (int) Math.ceil(Math.abs(arc[5] - arc[4]) / DEGREES_A_STEP);
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> Math.toRadians(arc[4] + (arc[5] - arc[4]) * step / steps))
                .mapToObj(angle ->
                        new Point(arc[0] + arc[2] * StrictMath.cos(angle), arc[1] + arc[3] * StrictMath.sin(angle)));
    }
}
