package games.referee.reversi.engine;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;

/** Remakes the model of whose turn it is from the engine's self-play at mixed levels, and from nothing else. */
public final class TurnTrainer {
    private static final long SEED = 88;
    private static final int GAMES = 200_000;
    private static final int EPOCHS = 2;

    /** Patterns are many and each is seen seldom, so they learn more slowly than the small tables. */
    private static final float PATTERN_RATE = 0.006f;

    private static final float TABLE_RATE = 0.01f;

    /** A board on which both sides can move, seen by the side that the disc count suggests. */
    private record Example(long own, long other, boolean countIsRight) {}

    private TurnTrainer() {}

    public static void main(String[] arguments) throws IOException {
        Files.write(
                Path.of(
                        arguments.length > 0
                                ? arguments[0]
                                : "src/main/resources/games/referee/reversi/engine/" + TurnEstimate.RESOURCE),
                train(GAMES));
    }

    static byte[] train(int games) {
        SplittableRandom random = new SplittableRandom(SEED);
        List<Example> examples =
                new ArrayList<>(Arrays.stream(random.longs(games).toArray())
                        .parallel()
                        .mapToObj(TurnTrainer::examplesOf)
                        .flatMap(List::stream)
                        .toList());
        Collections.shuffle(examples, new Random(SEED));
        // Each weight is a part that all phases share, plus one of its own.
        float[] shared = new float[TurnFeatures.WEIGHTS / TurnFeatures.PHASES];
        float[] own = new float[TurnFeatures.WEIGHTS];
        TurnFeatures features = new TurnFeatures();
        int[] picked = new int[TurnFeatures.COUNT];
        long steps = (long) EPOCHS * examples.size();
        for (long step = 0; step < steps; step++) {
            Example example = examples.get((int) (step % examples.size()));
            Symmetry symmetry = Symmetry.ALL.get(random.nextInt(8));
            features.pick(symmetry.of(example.own()), symmetry.of(example.other()), picked);
            float logOdds = 0;
            for (int weight : picked) {
                logOdds += shared[TurnFeatures.withinPhase(weight)] + own[weight];
            }
            float error = (float) ((example.countIsRight() ? 1 : 0) - 1 / (1 + StrictMath.exp(-logOdds)))
                    * (steps - step)
                    / steps;
            for (int index = 0; index < picked.length; index++) {
                float change = error * (index < TurnFeatures.PATTERNS ? PATTERN_RATE : TABLE_RATE);
                shared[TurnFeatures.withinPhase(picked[index])] += change;
                own[picked[index]] += change;
            }
        }
        byte[] weights = new byte[own.length];
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (byte) Math.max(
                    -127,
                    Math.min(
                            127,
                            Math.round((shared[TurnFeatures.withinPhase(index)] + own[index]) * TurnEstimate.SCALE)));
        }
        return weights;
    }

    /**
     * The stronger players leave more records. People mostly meet players of about their own strength, but not always,
     * and it is the unequal games that have most of the passes.
     */
    private static List<Example> examplesOf(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int stronger = 4 + Math.max(random.nextInt(4), random.nextInt(4));
        int weaker = stronger - random.nextInt(4);
        Color favourite = random.nextBoolean() ? Color.BLACK : Color.WHITE;
        Map<Color, Level> levels = Map.of(favourite, Level.of(stronger), favourite.opponent(), Level.of(weaker));
        Search search = Search.of(Evaluator.trained(), 8, true);
        List<Example> examples = new ArrayList<>();
        for (Position position = Position.START; position.toMove().isPresent(); ) {
            Board board = position.board();
            Color counted = board.dueByDiscCount();
            if (Long.bitCount(board.occupied()) >= TurnEstimate.FIRST_PASS
                    && board.canMove(Color.BLACK)
                    && board.canMove(Color.WHITE)) {
                examples.add(new Example(
                        board.discsOf(counted), board.discsOf(counted.opponent()), position.due() == counted));
            }
            Level level = levels.get(position.toMove().get());
            Analysis analysis = new Analysis(search, position).withWhims(level.whim(), seed);
            analysis.work(level.depth(), level.solvesFrom());
            position = position.play(analysis.move().orElseThrow());
        }
        return examples;
    }
}
