package games.referee.reversi.retro;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Remakes the weights from self-play alone. The result depends on the seed, and not on the machine or its cores. */
public final class Trainer {
    private static final long SEED = 88;
    private static final int GAMES = 150_000;

    /** This many games meet the same weights, and so can be searched at once. */
    private static final int BATCH = 50;

    private Trainer() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(
                arguments.length > 0
                        ? arguments[0]
                        : "src/main/resources/games/referee/reversi/retro/" + Weights.RESOURCE);
        Files.write(file, train(GAMES, System.out::println).values);
    }

    static Weights train(int games, Consumer<String> progress) {
        Model model = new Model();
        SplittableRandom seeds = new SplittableRandom(SEED);
        for (int played = 0; played < games; played += BATCH) {
            Weights weights = model.rounded();
            List<Lesson> lessons = Arrays.stream(seeds.longs(BATCH).toArray())
                    .parallel()
                    .mapToObj(seed -> Lesson.along(SelfPlay.game(seed), weights))
                    .flatMap(List::stream)
                    .toList();
            float pace = Math.min(1, 2f * (games - played) / games);
            double loss = 0;
            for (Lesson lesson : lessons) {
                loss += model.learn(lesson, pace) / lessons.size();
            }
            if (played % 10_000 == 0) {
                progress.accept("%,d games: loss %.3f".formatted(played, loss));
            }
        }
        return model.rounded();
    }
}
