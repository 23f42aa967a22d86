package games.referee.bench;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.reversi.repair.Damage;
import games.referee.support.SharedData;
import java.util.List;
import java.util.SplittableRandom;

/** How often the native function puts the true game first, for damaged tournament games: {@code DATA_FOLDER}. */
public final class RepairRate {
    private RepairRate() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        List<Game> games = SharedData.games().stream()
                .filter(game -> game.end().board().isFinished())
                .toList();
        System.out.println(
                "| Errors | Result given | Games | First | Among the candidates | Median | Slowest |\n| --- | --- | --- | --- | --- | --- | --- |");
        try (NativeReversi function = new NativeReversi()) {
            measure(function, games, 1, true);
            measure(function, games, 2, true);
            measure(function, games, 3, true);
            measure(function, games, 1, false);
        }
    }

    private static void measure(NativeReversi function, List<Game> games, int errors, boolean withResult) {
        SplittableRandom random = new SplittableRandom(errors);
        Samples millis = new Samples();
        int first = 0;
        int among = 0;
        for (Game game : games) {
            String written = Damage.of(game, errors, random).stream()
                    .map(Square::toString)
                    .collect(joining());
            String result =
                    withResult ? ", result: '" + game.end().board().discCount().withEmptySquares() + "'" : "";
            NativeReversi.Timed call = function.ask("repair", "moves: '" + written + "'" + result);
            // Two slips can undo each other.
            int rank = written.equals(game.transcript())
                    ? 0
                    : call.answer().findValuesAsText("moves").indexOf(game.transcript());
            first += rank == 0 ? 1 : 0;
            among += rank >= 0 ? 1 : 0;
            millis.add(call.millis());
        }
        System.out.printf(
                "| %d | %s | %,d | %.1f%% | %.1f%% | %.1f ms | %.0f ms |%n",
                errors,
                withResult ? "yes" : "no",
                games.size(),
                100.0 * first / games.size(),
                100.0 * among / games.size(),
                millis.median(),
                millis.percentile(100));
    }
}
