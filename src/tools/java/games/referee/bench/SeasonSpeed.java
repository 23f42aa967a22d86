package games.referee.bench;

import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.support.SharedData;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** How the native command line's work on a file grows with its games, and shrinks with its jobs: {@code DATA_FOLDER}. */
public final class SeasonSpeed {
    private static final int RUNS = 7;

    private SeasonSpeed() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        List<Game> games = SharedData.finishedGames();
        List<Game> positions = games.stream()
                .map(game -> Game.replay(
                        Position.START,
                        game.movesWithPasses().stream().limit(30).toList()))
                .toList();
        System.out.println(
                "| Command | Games | One job | Two jobs are faster by | Two processes are by | First line | Time at ten times the games | Peak memory |\n| --- | --- | --- | --- | --- | --- | --- | --- |");
        measure("review --level 8", games, 300);
        measure("evaluate --level 9", positions, 600);
        measure("replay --include-steps", games, 6_000);
    }

    /** The runs take turns, so that a drift in the machine's speed falls on all alike. */
    private static void measure(String command, List<Game> source, int count) throws Exception {
        List<Game> games = IntStream.range(0, count)
                .mapToObj(index -> source.get(index % source.size()))
                .toList();
        Path small = NativeCommand.fileOf(games);
        Path large = NativeCommand.fileOf(
                Collections.nCopies(10, games).stream().flatMap(List::stream).toList());
        Samples seconds = new Samples();
        Samples gain = new Samples();
        Samples limit = new Samples();
        Samples growth = new Samples();
        Samples first = new Samples();
        Samples smallMemory = new Samples();
        Samples largeMemory = new Samples();
        for (int run = 0; run < RUNS; run++) {
            NativeCommand one = NativeCommand.run(command + " --jobs 1 " + small);
            NativeCommand two = NativeCommand.run(command + " --jobs 2 " + small);
            limit.add(2 * one.seconds() / NativeCommand.secondsForTwo(command + " --jobs 1 " + small));
            NativeCommand tenfold = NativeCommand.run(command + " --jobs 2 " + large);
            seconds.add(one.seconds());
            gain.add(one.seconds() / two.seconds());
            growth.add(tenfold.seconds() / two.seconds());
            first.add(tenfold.firstSeconds());
            smallMemory.add(two.megabytes());
            largeMemory.add(tenfold.megabytes());
        }
        System.out.printf(
                "| `%s` | %,d | %.2f s | %.2f × | %.2f × | %.0f ms | %.1f × | %.0f, then %.0f MB |%n",
                command,
                count,
                seconds.median(),
                gain.median(),
                limit.median(),
                1e3 * first.median(),
                growth.median(),
                smallMemory.median(),
                largeMemory.median());
    }
}
