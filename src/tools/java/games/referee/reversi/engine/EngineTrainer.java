package games.referee.reversi.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** Remakes the engine's weights and spreads from self-play alone. The result depends on the seed, and not on the machine. */
public final class EngineTrainer {
    private static final long SEED = 1977;

    /**
     * So many rounds of games at this depth, solved from so many empty squares.
     *
     * @param remembered from the games of how many rounds it learns
     * @param repeats how often a position is learned from, on average
     */
    record Stage(int rounds, int depth, int solvedFrom, int remembered, int repeats, float firstRate, float lastRate) {}

    private static final int GAMES_A_ROUND = 2_500;

    /** What is known spreads backward from the end by a few moves a round, so the early stages forget quickly. */
    private static final List<Stage> STAGES = List.of(
            new Stage(10, 0, 8, 10, 1, 0.001f, 0.001f),
            new Stage(60, 1, 8, 2, 1, 0.003f, 0.003f),
            new Stage(100, 2, 10, 4, 1, 0.003f, 0.003f),
            new Stage(100, 3, 12, 20, 2, 0.003f, 0.002f),
            new Stage(160, 3, 12, 100, 4, 0.002f, 0.001f),
            new Stage(100, 4, 13, 200, 8, 0.001f, 0.00005f));

    private static final int GAMES_FOR_SPREADS = 2_000;
    private static final int MOVES_A_GAME = 60;

    private EngineTrainer() {}

    /** The weights are written after each round, so a run that is stopped leaves its best so far. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments.length > 0 ? arguments[0] : "src/main/resources/games/referee/reversi/engine");
        byte[] last = train(STAGES, GAMES_A_ROUND, (weights, progress) -> {
            write(folder.resolve(Network.RESOURCE), weights);
            System.out.println(progress);
        });
        write(folder.resolve(Spreads.RESOURCE), SpreadFitter.fit(new Network(last), GAMES_FOR_SPREADS));
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One core learns from the earlier rounds while the others play the next. */
    static byte[] train(List<Stage> stages, int games, BiConsumer<byte[], String> afterEachRound) {
        SplittableRandom random = new SplittableRandom(SEED);
        long aRound = (long) MOVES_A_GAME * games;
        Learner learner = new Learner(random.split());
        Memory memory = new Memory(
                (int) aRound * stages.stream().mapToInt(Stage::remembered).max().orElseThrow());
        byte[] weights = learner.rounded();
        play(weights, stages.get(0), games, random.nextLong()).forEach(memory::add);
        for (Stage stage : stages) {
            for (int round = 1; round <= stage.rounds(); round++) {
                float rate = stage.firstRate() + (stage.lastRate() - stage.firstRate()) * round / stage.rounds();
                SplittableRandom draws = random.split();
                CompletableFuture<Double> error = CompletableFuture.supplyAsync(() ->
                        memory.teach(learner, stage.repeats() * aRound, stage.remembered() * aRound, rate, draws));
                List<Lessons.Lesson> lessons = play(weights, stage, games, random.nextLong());
                String progress = "Depth %d, round %d: off by %.2f discs".formatted(stage.depth(), round, error.join());
                lessons.forEach(memory::add);
                weights = learner.rounded();
                afterEachRound.accept(weights, progress);
            }
        }
        return weights;
    }

    private static List<Lessons.Lesson> play(byte[] weights, Stage stage, int games, long seed) {
        Network network = new Network(weights);
        return Arrays.stream(new SplittableRandom(seed).longs(games).toArray())
                .parallel()
                .mapToObj(game -> new Lessons(network, stage.depth(), stage.solvedFrom()).ofGame(game))
                .flatMap(List::stream)
                .toList();
    }
}
