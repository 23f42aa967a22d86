package games.referee.reversi.engine;

import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The weights of one phase while they are being learned, by stochastic gradient descent on the squared error. */
final class PhaseModel {
    /** Positions this many moves outside a phase still teach it, which evens out what few games show. */
    private static final int REACH = 3;

    /** For each weight, the one that it shares with the mirror image of its pattern. */
    private static final int[] SHARED = sharedWeights();

    private final int phase;
    private final float[] weights = new float[Features.WEIGHTS];

    PhaseModel(int phase) {
        this.phase = phase;
    }

    /** One pass over the games. Returns the root of the mean squared error within the phase, before each step. */
    double learn(List<Lessons> games, float firstRate, float lastRate) {
        Features features = new Features();
        int[] picked = new int[Features.COUNT];
        double squares = 0;
        long count = 0;
        for (int index = 0; index < games.size(); index++) {
            Lessons game = games.get(index);
            float rate = firstRate + (lastRate - firstRate) * index / games.size();
            int first = Math.max(0, 56 - 4 * phase - REACH);
            for (int move = first; move < Math.min(game.discs().length, 60 - 4 * phase + REACH); move++) {
                features.pick(game.own()[move], game.other()[move], picked);
                float error = game.discs()[move];
                for (int feature = 0; feature < picked.length; feature++) {
                    picked[feature] = SHARED[picked[feature]];
                    error -= weights[picked[feature]];
                }
                boolean inside = Evaluator.phaseOf(60 - move) == phase;
                float step = (inside ? rate : rate / 2) * error;
                for (int weight : picked) {
                    weights[weight] += step;
                }
                squares += inside ? error * error : 0;
                count += inside ? 1 : 0;
            }
        }
        return Math.sqrt(squares / count);
    }

    void writeInto(byte[] all) {
        for (int index = 0; index < weights.length; index++) {
            all[phase * Features.WEIGHTS + index] =
                    (byte) Math.max(-127, Math.min(127, Math.round(weights[SHARED[index]] * Evaluator.DISC)));
        }
    }

    private static int[] sharedWeights() {
        int[] shared = IntStream.range(0, Features.WEIGHTS).toArray();
        for (PatternLayout.Pattern pattern : Features.LAYOUT.patterns()) {
            for (Symmetry symmetry : Symmetry.ALL) {
                int[] places = symmetry.of(pattern.squares()).stream()
                        .mapToInt(pattern::placeValueOf)
                        .toArray();
                for (int index = 0;
                        index < pattern.tableSize() && Arrays.stream(places).allMatch(place -> place > 0);
                        index++) {
                    int image = 0;
                    for (int digit = 0, rest = index; digit < places.length; digit++, rest /= 3) {
                        image += rest % 3 * places[digit];
                    }
                    shared[pattern.tableStart() + index] =
                            Math.min(shared[pattern.tableStart() + index], pattern.tableStart() + image);
                }
            }
        }
        return shared;
    }
}
