package games.referee.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Endgames;
import games.referee.reversi.engine.Level;
import games.referee.reversi.notation.GameFile;
import games.referee.support.SharedData;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How fast the native function solves and reviews: {@code DATA_FOLDER [POSITIONS_A_ROW]}. It fails on any margin that
 * is called exact and differs from the published one.
 */
public final class EngineSpeed {
    private EngineSpeed() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        int limit = arguments.length > 1 ? Integer.parseInt(arguments[1]) : Integer.MAX_VALUE;
        try (NativeReversi function = new NativeReversi()) {
            System.out.println(
                    "| Positions | Count | Budget | Exact | Mean time | Mean nodes | Worst overrun |\n| --- | --- | --- | --- | --- | --- | --- |");
            SortedMap<Integer, List<Endgames.Solved>> byEmpties = new TreeMap<>(
                    Endgames.fromTournaments().stream().collect(Collectors.groupingBy(Endgames.Solved::empties)));
            byEmpties.forEach((empties, positions) -> solve(
                    function,
                    empties + " empty squares",
                    positions.stream()
                            .limit(empties > 20 ? limit : positions.size())
                            .toList(),
                    empties > 20 ? 10_000 : 1_000));
            solve(function, "FFO 20 to 39", Endgames.ffo("20-39"), 10_000);
            solve(function, "FFO 40 to 44", Endgames.ffo("40-59").subList(0, 5), 10_000);
            guess(function, byEmpties.get(24));
            List<Game> games =
                    SharedData.games().stream().limit(Math.min(limit, 100)).toList();
            playAtTheTopLevel(function, games);
            review(function, games);
            System.out.printf("Peak memory %.0f MB%n", function.peakMegabytes());
        }
    }

    private static void solve(NativeReversi function, String name, List<Endgames.Solved> positions, int budget) {
        int exact = 0;
        DoubleSummaryStatistics millis = new DoubleSummaryStatistics();
        long nodes = 0;
        for (Endgames.Solved solved : positions) {
            NativeReversi.Timed call = function.ask("evaluate", "board: '" + solved.text() + "', budgetMs: " + budget);
            JsonNode answer = call.answer();
            if (answer.get("exact").asBoolean()) {
                exact++;
                Board end = GameFile.readOne(answer.get("line").asText())
                        .game()
                        .playFrom(solved.position())
                        .orElseThrow()
                        .end()
                        .board();
                assertThat(List.of(
                                answer.get("margin").asInt(),
                                end.discCount().withEmptySquares().margin()))
                        .as(solved.text())
                        .containsOnly(solved.margin());
                assertThat(solved.scoredMoves()
                                .getOrDefault(
                                        Square.named(answer.get("move").asText())
                                                .orElseThrow(),
                                        solved.margin()))
                        .isEqualTo(solved.margin());
            }
            assertThat(answer.get("winner").asText())
                    .isIn("null", solved.margin() > 0 ? "black" : solved.margin() < 0 ? "white" : "draw");
            millis.accept(call.millis());
            nodes += answer.get("nodes").asLong();
        }
        System.out.printf(
                "| %s | %d | %d s | %d | %.0f ms | %.2f M | %s |%n",
                name,
                positions.size(),
                budget / 1000,
                exact,
                millis.getAverage(),
                nodes / 1e6 / positions.size(),
                millis.getMax() > budget ? "%.1f ms".formatted(millis.getMax() - budget) : "");
    }

    private static void guess(NativeReversi function, List<Endgames.Solved> positions) {
        double error = positions.stream()
                .mapToInt(solved -> Math.abs(solved.margin()
                        - function.ask("evaluate", "board: '" + solved.text() + "', budgetMs: 100")
                                .answer()
                                .get("margin")
                                .asInt()))
                .average()
                .orElseThrow();
        System.out.printf("%nAfter 100 ms at 24 empty squares, the margin is off by %.2f on average%n", error);
    }

    private static void playAtTheTopLevel(NativeReversi function, List<Game> games) {
        Samples millis = new Samples();
        int cutShort = 0;
        for (Game game : games) {
            for (int played = 0; played < game.steps().size(); played++) {
                String moves = game.transcript().substring(0, 2 * played);
                NativeReversi.Timed call =
                        function.ask("evaluate", "moves: '" + moves + "', level: " + Level.STRONGEST);
                cutShort += call.answer().get("cutShort").asBoolean() ? 1 : 0;
                millis.add(call.millis());
            }
        }
        System.out.printf(
                "The top level in every position of %d games: median %.0f ms, slowest %.0f ms, %d cut short%n",
                games.size(), millis.median(), millis.percentile(100), cutShort);
    }

    private static void review(NativeReversi function, List<Game> games) {
        Samples exactMoves = new Samples();
        Samples millis = new Samples();
        int whole = 0;
        for (Game game : games) {
            NativeReversi.Timed call = function.ask("review", "moves: '" + game.transcript() + "'");
            int exact = Collections.frequency(call.answer().findValuesAsText("exact"), "true");
            exactMoves.add(exact);
            whole += exact >= 24 ? 1 : 0;
            millis.add(call.millis());
        }
        System.out.printf(
                "Reviews of %d games: %d are exact for the last 24 moves, nine in ten for %.0f, and all for %.0f; %.0f ms at most%n",
                games.size(), whole, exactMoves.percentile(10), exactMoves.percentile(0), millis.percentile(100));
    }
}
