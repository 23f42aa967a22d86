package games.referee.bench;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.reversi.Game;
import games.referee.support.NativePackage;
import games.referee.support.SharedData;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How fast each level reviews tournament games, and how well it agrees with ten seconds a game: {@code DATA_FOLDER
 * [COMMAND]}. Another release's native command takes turns with ours.
 */
public final class ReviewLevels {
    /** The reviews are tuned on other games than these. */
    private static final int EVERY = 10;

    private static final List<Integer> LEVELS = List.of(1, 5, 8, 9, 10);
    private static final int MISTAKE = 6;

    private ReviewLevels() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        List<Game> all = SharedData.games();
        Path file = NativeCommand.fileOf(IntStream.range(0, all.size() / EVERY)
                .mapToObj(index -> all.get(index * EVERY))
                .toList());
        List<JsonNode> reference =
                NativeCommand.run("review --budget-ms 10000 " + file).answers();
        List<Path> commands = Stream.concat(
                        Stream.of(NativePackage.COMMAND),
                        Stream.of(arguments).skip(1).map(Path::of))
                .toList();
        System.out.println(
                "| Command | Level | Games a second | Same decisive move | Where it is proved | Mistakes found | Mistakes confirmed |\n| --- | --- | --- | --- | --- | --- | --- |");
        for (int level : LEVELS) {
            for (Path command : commands) {
                NativeCommand run = NativeCommand.run(command, "review --jobs 1 --level " + level + " " + file);
                System.out.printf(
                        "| %s | %d | %,.1f | %s |%n",
                        command, level, reference.size() / run.seconds(), agreementOf(run.answers(), reference));
            }
        }
    }

    private static String agreementOf(List<JsonNode> reviews, List<JsonNode> reference) {
        int same = 0;
        int proved = 0;
        int sameOfProved = 0;
        for (int game = 0; game < reference.size(); game++) {
            JsonNode decisive = reference.get(game).get("decisiveMove");
            int agrees = reviews.get(game).get("decisiveMove").equals(decisive) ? 1 : 0;
            same += agrees;
            if (reference
                    .get(game)
                    .get("steps")
                    .path(decisive.asInt() - 1)
                    .path("exact")
                    .asBoolean()) {
                proved++;
                sameOfProved += agrees;
            }
        }
        int[] losses = lossesIn(reviews);
        int[] truer = lossesIn(reference);
        double agreed = IntStream.range(0, losses.length)
                .filter(move -> Math.min(losses[move], truer[move]) >= MISTAKE)
                .count();
        return "%d of %d | %d of %d | %.0f%% | %.0f%%"
                .formatted(
                        same,
                        reference.size(),
                        sameOfProved,
                        proved,
                        100 * agreed / mistakesIn(truer),
                        100 * agreed / mistakesIn(losses));
    }

    private static int[] lossesIn(List<JsonNode> reviews) {
        return reviews.stream()
                .flatMap(review -> review.get("steps").valueStream())
                .mapToInt(step -> step.get("loss").intValue())
                .toArray();
    }

    private static long mistakesIn(int[] losses) {
        return IntStream.of(losses).filter(loss -> loss >= MISTAKE).count();
    }
}
