package games.referee.bench;

import games.referee.reversi.Square;
import games.referee.reversi.engine.Level;
import games.referee.reversi.engine.Matches;
import games.referee.support.GtpEngine;
import games.referee.support.NativePackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;

/**
 * Matches: {@code levels} for each level against the one below, or at 100 ms a move {@code gtp GAMES COMMAND ...} against
 * any engine that speaks GTP, or {@code zebra GAMES FOLDER}.
 */
public final class Strength {
    private Strength() {}

    public static void main(String[] arguments) throws IOException {
        switch (arguments[0]) {
            case "levels" -> levels();
            case "zebra" -> match(Integer.parseInt(arguments[1]), new Zebra(Path.of(arguments[2])));
            case "gtp" -> {
                try (GtpEngine opponent = new GtpEngine(List.of(arguments).subList(2, arguments.length))) {
                    match(Integer.parseInt(arguments[1]), opponent);
                }
            }
            default -> throw new IllegalArgumentException("Expected levels, gtp or zebra, but found " + arguments[0]);
        }
    }

    /** A level plays the same moves on the JVM as in the native image. */
    private static void levels() {
        System.out.println("| Level | Games | Points against the one below |\n| --- | --- | --- |");
        for (int level = 1; level <= Level.STRONGEST; level++) {
            int games = level < 9 ? 400 : level == 9 ? 200 : 100;
            Matches.Player below = level == 1 ? Matches.atRandom() : Matches.atLevel(level - 1);
            System.out.printf(
                    "| %d | %d | %.0f%% |%n", level, games, 100 * Matches.play(Matches.atLevel(level), below, games));
        }
    }

    private static void match(int games, Matches.Player opponent) throws IOException {
        try (GtpEngine referee =
                new GtpEngine(List.of(NativePackage.COMMAND.toString(), "reversi", "gtp", "--budget-ms", "100"))) {
            DoubleAdder ours = new DoubleAdder();
            DoubleAdder theirs = new DoubleAdder();
            double points = Matches.play(timed(referee, ours), timed(opponent, theirs), games);
            System.out.printf(
                    "%.1f%% of the points in %d games. A game took us %.1f s, and the opponent %.1f s.%n",
                    100 * points, games, ours.sum() / games, theirs.sum() / games);
        }
    }

    private static Matches.Player timed(Matches.Player player, DoubleAdder seconds) {
        return (game, seed) -> {
            long started = System.nanoTime();
            Square move = player.moveIn(game, seed);
            seconds.add((System.nanoTime() - started) / 1e9);
            return move;
        };
    }
}
