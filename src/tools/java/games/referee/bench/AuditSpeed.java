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
import games.referee.reversi.notation.NewFile;
import games.referee.reversi.notation.Writers;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import games.referee.support.Written;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * How fast the native command line audits each format, and how much slower the worst malformed files are. With a folder of
 * data and the command of an earlier release, it compares the two on real games instead.
 */
public final class AuditSpeed {
    private static final int RUNS = 3;
    private static final int HOSTILE_BYTES = 4_000_000;

    private static final Path FILE = Path.of("target/audit-speed");
    private static final String TAGS =
            "[Event \"Club night\"] [Date \"2026.03.01\"] [Black \"Ann Smith\"] [White \"Bo Jones\"] ";

    private record Cost(double seconds, double megabytes) {}

    private AuditSpeed() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 2) {
            compare(Path.of(arguments[0], "games.tsv"), arguments[1]);
            return;
        }
        List<Game> games =
                LongStream.range(0, 10_000).mapToObj(RandomGames::whole).toList();
        Map<String, Function<Integer, byte[]>> formats = new LinkedHashMap<>();
        formats.put(
                "WTHOR",
                times -> Writers.wthor(Collections.nCopies(times, games).stream()
                        .flatMap(List::stream)
                        .toList()));
        for (Export export : EnumSet.complementOf(EnumSet.of(Export.SAME))) {
            formats.put(export.name(), times -> {
                NewFile file = new NewFile(export);
                Collections.nCopies(times, games).stream()
                        .flatMap(List::stream)
                        .forEach(game -> file.add(withNames(game).game(), game));
                return file.text(List.of(), length -> {}).getBytes(UTF_8);
            });
        }
        formats.put(
                "Results as CSV",
                times ->
                        ("black,white,result\n" + "Ann Smith,Bo Jones,33-31\n".repeat(10_000 * times)).getBytes(UTF_8));
        formats.put("Results as captions", repeating(games, any -> "Ann Smith 33-31 Bo Jones\n"));
        formats.put("Workbook", times -> workbookOf(games, times));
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

    private static void compare(Path real, String earlier) throws Exception {
        List<WrittenGame> games = Files.readAllLines(real).stream()
                .map(line -> line.split("\t", 3))
                .map(row -> GameFile.readOne(TAGS + row[0] + " " + row[1]).game())
                .toList();
        for (Export export : List.of(Export.TRANSCRIPT, Export.PGN)) {
            String text = games.stream()
                    .map(game -> Written.as(export, game, game.play().game()))
                    .collect(joining());
            Path file = Files.writeString(FILE, text.repeat(100));
            Map<String, Samples> seconds =
                    Map.of(earlier, new Samples(), NativePackage.COMMAND.toString(), new Samples());
            for (int run = 0; run < 3 * RUNS; run++) {
                for (Map.Entry<String, Samples> command : seconds.entrySet()) {
                    long started = System.nanoTime();
                    Program.Exit exit = Program.run(Map.of(), command.getKey(), "reversi", "audit", file.toString());
                    command.getValue().add((System.nanoTime() - started) / 1e9);
                    assertThat(exit.output()).contains(100 * games.size() + " games, 0 faults");
                }
            }
            double now = seconds.get(NativePackage.COMMAND.toString()).median();
            System.out.printf(
                    "%s: %.2f s, %.2f × as fast%n",
                    export, now, seconds.get(earlier).median() / now);
        }
    }

    private static byte[] workbookOf(List<Game> games, int times) {
        Stream<List<String>> rows = Collections.nCopies(times, games).stream()
                .flatMap(List::stream)
                .map(game -> List.of("Ann", "Bo", game.transcript()));
        return Writers.workbook(Stream.concat(Stream.of(List.of("black", "white", "moves")), rows)
                .toList());
    }

    private static Entry withNames(Game game) {
        return GameFile.readOne(TAGS + "1. f5 " + game.end().board().discCount().withEmptySquares());
    }

    private static Function<Integer, byte[]> repeating(List<Game> games, Function<Game, String> writer) {
        return times ->
                games.stream().map(writer).collect(joining()).repeat(times).getBytes(UTF_8);
    }

    /** The median of whole processes. GNU time tells their memory. */
    private static Cost costOf(byte[] bytes, String expected, String... flags) throws Exception {
        Path file = Files.write(FILE, bytes);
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
