package games.referee.bench;

import games.referee.reversi.Game;
import games.referee.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The native command's standings beside its audit of the same table: {@code DATA_FOLDER}. */
public final class StandingsSpeed {
    private static final int RUNS = 7;
    private static final int GAMES = 100_000;
    private static final int PLAYERS = 1_000;

    private StandingsSpeed() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        List<Game> games = SharedData.finishedGames();
        System.out.println(
                "| 100,000 games | Standings | × their audit | Time at ten times the games | Peak memory |\n| --- | --- | --- | --- | --- |");
        for (boolean withMoves : List.of(true, false)) {
            Path small = tableOf(games, GAMES, withMoves);
            Path large = tableOf(games, 10 * GAMES, withMoves);
            Samples seconds = new Samples();
            Samples ratio = new Samples();
            Samples growth = new Samples();
            Samples memory = new Samples();
            for (int run = 0; run < RUNS; run++) {
                NativeCommand standings = NativeCommand.run("standings " + small);
                seconds.add(standings.seconds());
                memory.add(standings.megabytes());
                ratio.add(standings.seconds()
                        / NativeCommand.run("audit " + small).seconds());
                growth.add(NativeCommand.run("standings " + large).seconds() / standings.seconds());
            }
            System.out.printf(
                    "| %s | %.2f s | %.2f × | %.1f × | %.0f MB |%n",
                    withMoves ? "With moves" : "Results alone",
                    seconds.median(),
                    ratio.median(),
                    growth.median(),
                    memory.median());
        }
    }

    /** Everybody plays in every round. */
    private static Path tableOf(List<Game> games, int count, boolean withMoves) throws IOException {
        List<String> players = new ArrayList<>(IntStream.range(0, PLAYERS)
                .mapToObj(number -> "Player " + number)
                .toList());
        List<String> rows = new ArrayList<>(List.of("round,black,white,result,moves"));
        Random random = new Random(1);
        for (int index = 0; index < count; index++) {
            int seat = 2 * index % PLAYERS;
            if (seat == 0) {
                Collections.shuffle(players, random);
            }
            Game game = games.get(index % games.size());
            rows.add(String.join(
                    ",",
                    String.valueOf(1 + 2 * index / PLAYERS),
                    players.get(seat),
                    players.get(seat + 1),
                    game.end().board().discCount().withEmptySquares().toString(),
                    withMoves ? game.transcript() : ""));
        }
        return Files.write(Path.of("target/standings-" + count + ".csv"), rows);
    }
}
