package games.referee.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.HostileFiles;
import games.referee.reversi.notation.Writers;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;

/** How fast the native command line audits each format, and how much slower the worst malformed files are. */
public final class AuditSpeed {
    private static final int RUNS = 3;
    private static final int HOSTILE_BYTES = 4_000_000;

    private record Cost(double seconds, double megabytes) {}

    private AuditSpeed() {}

    public static void main(String[] arguments) throws Exception {
        List<Game> games =
                LongStream.range(0, 10_000).mapToObj(RandomGames::whole).toList();
        Map<String, Function<Integer, byte[]>> formats = new LinkedHashMap<>();
        formats.put(
                "WTHOR",
                times -> Writers.wthor(Collections.nCopies(times, games).stream()
                        .flatMap(List::stream)
                        .toList()));
        for (Export export : Export.values()) {
            String text = games.stream()
                    .map(game -> export.write(withNames(game).game(), game))
                    .collect(joining());
            formats.put(export.name(), times -> (export.header() + text.repeat(times)).getBytes(UTF_8));
        }
        formats.put("Quest", repeating(games, Writers::quest));
        formats.put("Sheet", repeating(games, game -> Writers.sheet(game, " ", "()") + "\n"));

        System.out.println(
                "| Format | Games a second | MB a second | Time at ten times the size | Peak memory |\n| --- | --- | --- | --- | --- |");
        for (Map.Entry<String, Function<Integer, byte[]>> format : formats.entrySet()) {
            Cost small = costOf(format.getValue().apply(1), "10000 games, 0 faults");
            byte[] file = format.getValue().apply(10);
            Cost large = costOf(file, "100000 games, 0 faults");
            System.out.printf(
                    "| %s | %,.0f | %.0f | %.1f × | %.0f, then %.0f MB |%n",
                    format.getKey(),
                    100_000 / large.seconds(),
                    file.length / 1e6 / large.seconds(),
                    large.seconds() / small.seconds(),
                    small.megabytes(),
                    large.megabytes());
        }

        double real = costOf(HostileFiles.transcripts(HOSTILE_BYTES).getBytes(UTF_8), "0 faults")
                .seconds();
        System.out.printf("%nAgainst %.0f ms for 4 MB of real transcripts:%n", real * 1e3);
        for (HostileFiles.Recipe recipe : HostileFiles.ALL) {
            System.out.printf(
                    "%5.1f × %s%n",
                    costOf(recipe.file(HOSTILE_BYTES).getBytes(UTF_8), "", "--json")
                                    .seconds()
                            / real,
                    recipe);
        }
    }

    private static Entry withNames(Game game) {
        return GameFile.readOne("[Event \"Club night\"] [Black \"Ann\"] [White \"Bo\"] 1. f5 "
                + game.end().board().discCount().withEmptySquares());
    }

    private static Function<Integer, byte[]> repeating(List<Game> games, Function<Game, String> writer) {
        return times ->
                games.stream().map(writer).collect(joining()).repeat(times).getBytes(UTF_8);
    }

    /** The median of whole processes. GNU time tells their memory. */
    private static Cost costOf(byte[] bytes, String expected, String... flags) throws Exception {
        Path file = Files.write(Path.of("target/audit-speed"), bytes);
        List<String> command = new ArrayList<>(
                List.of("time", "-f", "%M", NativePackage.COMMAND.toString(), "reversi", "audit", file.toString()));
        command.addAll(List.of(flags));
        Samples seconds = new Samples();
        Samples megabytes = new Samples();
        for (int run = 0; run < (flags.length == 0 ? RUNS : 1); run++) {
            long started = System.nanoTime();
            Program.Exit exit = Program.run(Map.of(), command.toArray(String[]::new));
            seconds.add((System.nanoTime() - started) / 1e9);
            assertThat(exit.status()).as("%.300s", exit.output()).isLessThanOrEqualTo(2);
            assertThat(exit.output()).contains(expected);
            megabytes.add(Long.parseLong(
                            exit.output().lines().reduce((first, last) -> last).orElseThrow())
                    * 1024
                    / 1e6);
        }
        return new Cost(seconds.median(), megabytes.median());
    }
}
