package games.referee.bench;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Game;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.reversi.repair.Damage;
import games.referee.support.SharedData;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** How often the native function puts the true game first, for damaged tournament games: {@code DATA_FOLDER}. */
public final class RepairRate {
    private RepairRate() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        List<Game> games = SharedData.finishedGames();
        System.out.println(
                "| Errors | Result | First | Among the candidates | Unique | Unique, but not the true game | Median | Slowest |\n| --- | --- | --- | --- | --- | --- | --- | --- |");
        try (NativeReversi function = new NativeReversi()) {
            measure(function, games, 1, Given.RIGHT);
            measure(function, games, 2, Given.RIGHT);
            measure(function, games, 3, Given.RIGHT);
            measure(function, games, 1, Given.NONE);
            measure(function, games, 0, Given.REVERSED);
            measure(function, games, 1, Given.REVERSED);
            measure(function, games, 0, Given.MISCOUNTED);
            measure(function, games, 1, Given.MISCOUNTED);
        }
    }

    private enum Given {
        RIGHT,
        NONE,
        REVERSED,
        /** By one disc. */
        MISCOUNTED;

        String resultFor(Score score) {
            int slip = score.black() == 64 ? -1 : 1;
            return switch (this) {
                case RIGHT -> score.toString();
                case NONE -> "*";
                case REVERSED -> score.reversed().toString();
                case MISCOUNTED -> new Score(score.black() + slip, score.white() - slip).toString();
            };
        }
    }

    private static void measure(NativeReversi function, List<Game> games, int errors, Given given) {
        SplittableRandom random = new SplittableRandom(errors);
        Samples millis = new Samples();
        int first = 0;
        int among = 0;
        int unique = 0;
        int falselyUnique = 0;
        for (Game game : games) {
            String written = Damage.of(game, errors, random).stream()
                    .map(Square::toString)
                    .collect(joining());
            String result = given.resultFor(game.end().board().discCount().withEmptySquares());
            NativeReversi.Timed call = function.ask("repair", "moves: '" + written + "', result: '" + result + "'");
            // Two slips can undo each other, and a draw is the same either way round.
            int rank = written.equals(game.transcript())
                            && call.answer().get("outcome").asText().equals("intact")
                    ? 0
                    : call.answer().findValuesAsText("moves").indexOf(game.transcript());
            first += rank == 0 ? 1 : 0;
            among += rank >= 0 ? 1 : 0;
            if (call.answer().get("unique").booleanValue()) {
                unique++;
                falselyUnique += rank == 0 ? 0 : 1;
            }
            millis.add(call.millis());
        }
        System.out.printf(
                "| %d | %s | %.1f%% | %.1f%% | %,d | %d (%.1f%%) | %.1f ms | %.0f ms |%n",
                errors,
                given.name().toLowerCase(Locale.ROOT),
                100.0 * first / games.size(),
                100.0 * among / games.size(),
                unique,
                falselyUnique,
                100.0 * falselyUnique / Math.max(1, unique),
                millis.median(),
                millis.percentile(100));
    }
}
