package games.referee.reversi.retro;

import games.referee.reversi.Color;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** How much a position looks like one from a real game: a sum of pattern weights, kept up square by square. */
final class Scorer {
    /** Changes to a square's digit, for a disc of the side to move. */
    static final int REMOVE = -1;

    static final int TURN_OVER = 1;

    // By square, the patterns that hold it, each as (place value << 8 | pattern).
    private static final int[][] BLACK_TO_MOVE = places(square -> square);
    private static final int[][] WHITE_TO_MOVE = places(Symmetry.LEFT_RIGHT::of);

    private static final int[] TABLE_STARTS =
            Patterns.ALL.stream().mapToInt(PatternLayout.Pattern::tableStart).toArray();

    private final byte[] weights;
    private final int[] picked = new int[TABLE_STARTS.length];

    private int[][] places = BLACK_TO_MOVE;

    Scorer(Weights weights) {
        this.weights = weights.values;
    }

    /** Takes up a position, to be scored as one of {@code discs} discs, and returns its score. */
    int load(long mover, long waiting, Color color, int discs, boolean needsPass) {
        places = placesFor(color);
        pick(mover, waiting, color, Weights.phaseStart(discs), picked);
        int score = needsPass ? weights[Weights.PASS_COSTS_START + discs] : 0;
        for (int weight : picked) {
            score += weights[weight];
        }
        return score;
    }

    /** Changes a square, and returns what that adds to the score. */
    int change(int square, int digitChange) {
        byte[] weights = this.weights;
        int[] picked = this.picked;
        int gain = 0;
        for (int place : places[square]) {
            int before = picked[place & 0xFF];
            int after = before + digitChange * (place >> 8);
            picked[place & 0xFF] = after;
            gain += weights[after] - weights[before];
        }
        return gain;
    }

    /** Takes back a change to each of these squares. */
    void revert(long squares, int digitChange) {
        add(squares, -digitChange, places, picked);
    }

    /** Fills in which weight each pattern picks. */
    static void pick(long mover, long waiting, Color color, int phaseStart, int[] picked) {
        for (int pattern = 0; pattern < TABLE_STARTS.length; pattern++) {
            picked[pattern] = phaseStart + TABLE_STARTS[pattern];
        }
        add(mover, 1, placesFor(color), picked);
        add(waiting, 2, placesFor(color), picked);
    }

    private static void add(long squares, int digit, int[][] places, int[] picked) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            for (int place : places[Long.numberOfTrailingZeros(rest)]) {
                picked[place & 0xFF] += digit * (place >> 8);
            }
        }
    }

    private static int[][] placesFor(Color toMove) {
        return toMove == Color.BLACK ? BLACK_TO_MOVE : WHITE_TO_MOVE;
    }

    private static int[][] places(UnaryOperator<Square> view) {
        return IntStream.range(0, 64)
                .mapToObj(Square::of)
                .map(view)
                .map(Scorer::placesOf)
                .toArray(int[][]::new);
    }

    private static int[] placesOf(Square square) {
        IntStream.Builder places = IntStream.builder();
        for (int pattern = 0; pattern < Patterns.ALL.size(); pattern++) {
            int placeValue = Patterns.ALL.get(pattern).placeValueOf(square);
            if (placeValue > 0) {
                places.add(placeValue << 8 | pattern);
            }
        }
        return places.build().toArray();
    }
}
