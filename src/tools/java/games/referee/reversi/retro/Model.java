package games.referee.reversi.retro;

import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The weights while they are learned, by softmax gradient steps with AdaGrad. A weight is the sum of a part for its
 * phase and a part that all phases share, so that a rare pattern learns from the whole game.
 */
final class Model {
    /** A stored weight counts sixteenths of a log-likelihood. */
    private static final int SCALE = 16;

    private static final float RATE = 0.1f;
    private static final float NEGLIGIBLE = 0.004f;

    /** For each weight, the parameter of its phase and the shared one. Twins have the same parameters. */
    private final int[] own = new int[Weights.SIZE];

    private final int[] shared = new int[Weights.SIZE];

    private final float[] values = new float[Weights.SIZE + Patterns.WEIGHTS + 1];
    private final float[] squaredGradients = new float[values.length];
    private final float[] gradients = new float[values.length];

    Model() {
        int[] twins = twins();
        for (int weight = 0; weight < Weights.SIZE; weight++) {
            int inPhase = weight % Patterns.WEIGHTS;
            boolean passCost = weight >= Weights.PASS_COSTS_START;
            own[weight] = passCost ? weight : weight - inPhase + twins[inPhase];
            shared[weight] = Weights.SIZE + (passCost ? Patterns.WEIGHTS : twins[inPhase]);
        }
    }

    /** Steps towards the true position, and returns the loss before the step. */
    double learn(Lesson lesson, float pace) {
        List<int[]> choices = lesson.choices();
        double[] odds = new double[choices.size()];
        double total = 0;
        double truth = score(choices.get(0));
        for (int choice = 0; choice < odds.length; choice++) {
            odds[choice] = StrictMath.exp(Math.min(50, score(choices.get(choice)) - truth));
            total += odds[choice];
        }
        List<int[]> touched = new ArrayList<>();
        for (int choice = 0; choice < odds.length; choice++) {
            float error = (float) ((choice == 0 ? 1 : 0) - odds[choice] / total);
            if (Math.abs(error) > NEGLIGIBLE) {
                touched.add(choices.get(choice));
                for (int weight : choices.get(choice)) {
                    gradients[own[weight]] += error;
                    gradients[shared[weight]] += error;
                }
            }
        }
        for (int[] picks : touched) {
            for (int weight : picks) {
                step(own[weight], pace);
                step(shared[weight], pace);
            }
        }
        return StrictMath.log(total);
    }

    Weights rounded() {
        byte[] bytes = new byte[Weights.SIZE];
        for (int weight = 0; weight < bytes.length; weight++) {
            bytes[weight] = (byte) Math.max(-127, Math.min(127, Math.round(SCALE * valueOf(weight))));
        }
        return new Weights(bytes);
    }

    private float score(int[] picks) {
        float score = 0;
        for (int weight : picks) {
            score += valueOf(weight);
        }
        return score;
    }

    private float valueOf(int weight) {
        return values[own[weight]] + values[shared[weight]];
    }

    private void step(int parameter, float pace) {
        float gradient = gradients[parameter];
        if (gradient != 0) {
            gradients[parameter] = 0;
            squaredGradients[parameter] += gradient * gradient;
            values[parameter] += pace * RATE * gradient / (float) Math.sqrt(1 + squaredGradients[parameter]);
        }
    }

    /** For each weight of a phase, the first that stands for the same discs under some symmetry. */
    private static int[] twins() {
        int[] twins = IntStream.range(0, Patterns.WEIGHTS).toArray();
        for (PatternLayout.Pattern pattern : Patterns.ALL) {
            List<Square> squares = pattern.squares();
            for (Symmetry symmetry : Symmetry.values()) {
                List<Square> image = symmetry.of(squares);
                if (squares.containsAll(image)) {
                    int[] places =
                            image.stream().mapToInt(pattern::placeValueOf).toArray();
                    for (int number = 0; number < pattern.tableSize(); number++) {
                        int weight = pattern.tableStart() + number;
                        twins[weight] = Math.min(twins[weight], pattern.tableStart() + reordered(number, places));
                    }
                }
            }
        }
        return twins;
    }

    private static int reordered(int number, int[] places) {
        int reordered = 0;
        int digits = number;
        for (int place : places) {
            reordered += digits % 3 * place;
            digits /= 3;
        }
        return reordered;
    }
}
