package games.referee.bench;

import games.referee.reversi.Square;
import games.referee.reversi.engine.Level;
import games.referee.reversi.engine.Matches;

/** Matches: {@code levels} for each level against the one below, or {@code rhino LEVEL GAMES} at 100 ms a move. */
public final class Strength {
    private Strength() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("levels")) {
            // A level plays the same moves on the JVM as in the native image.
            System.out.println("| Level | Games | Points against the one below |\n| --- | --- | --- |");
            for (int level = 1; level <= Level.STRONGEST; level++) {
                int games = level < 9 ? 400 : level == 9 ? 200 : 60;
                System.out.printf(
                        "| %d | %d | %.0f%% |%n",
                        level,
                        games,
                        100
                                * Matches.play(
                                        Matches.atLevel(level),
                                        level == 1 ? Matches.atRandom() : Matches.atLevel(level - 1),
                                        games));
            }
            return;
        }
        try (NativeReversi function = new NativeReversi();
                Rhino rhino = new Rhino(Integer.parseInt(arguments[1]))) {
            Samples millis = new Samples();
            Matches.Player referee = (game, seed) -> {
                NativeReversi.Timed call =
                        function.ask("evaluate", "moves: '" + game.transcript() + "', budgetMs: 100");
                millis.add(call.millis());
                return Square.named(call.answer().get("move").asText()).orElseThrow();
            };
            double points = Matches.play(referee, rhino, Integer.parseInt(arguments[2]));
            System.out.printf(
                    "%.1f%% of the points in %s games against level %s, whose median move took %.0f ms; ours took %.0f ms at most%n",
                    100 * points, arguments[2], arguments[1], rhino.medianMillis(), millis.percentile(100));
        }
    }
}
