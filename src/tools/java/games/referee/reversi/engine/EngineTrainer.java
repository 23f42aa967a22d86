package games.referee.reversi.engine;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Remakes the engine's weights from self-play alone. The result depends on the seed, and not on the machine. */
public final class EngineTrainer {
    private static final long SEED = 1977;

    /** So many times over, so many games are played at this depth and then learned from, at a falling rate. */
    record Stage(int rounds, int games, int depth, float firstRate, float lastRate) {}

    private static final List<Stage> STAGES = List.of(
            new Stage(4, 10_000, 1, 0.008f, 0.004f),
            new Stage(10, 30_000, 2, 0.006f, 0.002f),
            new Stage(5, 60_000, 3, 0.004f, 0.0006f));

    /** Each round learns from the games of this many, so that rare patterns are seen again. */
    private static final int ROUNDS_KEPT = 8;

    private EngineTrainer() {}

    /** The file is written after each round, so a run that is stopped leaves its best so far. */
    public static void main(String[] arguments) {
        Path file = Path.of(
                arguments.length > 0
                        ? arguments[0]
                        : "src/main/resources/games/referee/reversi/engine/" + Evaluator.RESOURCE);
        train(STAGES, (weights, progress) -> {
            try {
                Files.write(file, weights);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            System.out.println(progress);
        });
    }

    static byte[] train(List<Stage> stages, BiConsumer<byte[], String> afterEachRound) {
        SplittableRandom seeds = new SplittableRandom(SEED);
        List<PhaseModel> models =
                IntStream.range(0, Evaluator.PHASES).mapToObj(PhaseModel::new).toList();
        Deque<List<Lessons>> kept = new ArrayDeque<>();
        byte[] weights = new byte[Evaluator.WEIGHTS];
        for (Stage stage : stages) {
            for (int round = 0; round < stage.rounds(); round++) {
                kept.add(Arrays.stream(seeds.longs(stage.games()).toArray())
                        .parallel()
                        .mapToObj(seed -> Lessons.ofGame(weights, stage.depth(), seed))
                        .toList());
                if (kept.size() > (stage.depth() == 1 ? 1 : ROUNDS_KEPT)) {
                    kept.remove();
                }
                List<Lessons> games = kept.stream().flatMap(List::stream).toList();
                String errors = models.parallelStream()
                        .map(model -> "%.1f".formatted(model.learn(games, stage.firstRate(), stage.lastRate())))
                        .collect(joining(" "));
                models.forEach(model -> model.writeInto(weights));
                afterEachRound.accept(
                        weights, "Depth %d, round %d: error by phase %s".formatted(stage.depth(), round + 1, errors));
            }
        }
        return weights;
    }
}
