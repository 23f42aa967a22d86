package games.referee.bench;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.engine.Endgames;
import java.nio.file.Path;
import java.util.List;

/** How long the native function and Zebra take to solve the same endgames, in turns: {@code DATA_FOLDER ZEBRA_FOLDER}. */
public final class BesideZebra {
    private static final int A_TURN = 5;

    private BesideZebra() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        Zebra zebra = new Zebra(Path.of(arguments[1]));
        System.out.println("| Empty squares | Positions | Referee | Zebra | Ratio |\n| --- | --- | --- | --- | --- |");
        try (NativeReversi function = new NativeReversi()) {
            for (int empties : List.of(20, 22)) {
                List<Endgames.Solved> endgames = Endgames.fromTournaments().stream()
                        .filter(solved -> solved.empties() == empties)
                        .toList();
                double ours = 0;
                double theirs = 0;
                for (int from = 0; from < endgames.size(); from += A_TURN) {
                    List<Endgames.Solved> turn = endgames.subList(from, Math.min(endgames.size(), from + A_TURN));
                    ours += turn.stream()
                            .mapToDouble(solved -> millisOf(function, solved))
                            .sum();
                    // What Zebra takes to start does not count.
                    theirs += millisOf(zebra, turn) - millisOf(zebra, List.of());
                }
                System.out.printf(
                        "| %d | %d | %,.0f ms | %,.0f ms | %.2f × |%n",
                        empties, endgames.size(), ours / endgames.size(), theirs / endgames.size(), ours / theirs);
            }
        }
    }

    private static double millisOf(NativeReversi function, Endgames.Solved solved) {
        NativeReversi.Timed call = function.ask("evaluate", "board: '" + solved.text() + "', budgetMs: 10000");
        assertThat(call.answer().get("exact").asBoolean()).as(solved.text()).isTrue();
        assertThat(call.answer().get("margin").asInt()).as(solved.text()).isEqualTo(solved.margin());
        return call.millis();
    }

    private static double millisOf(Zebra zebra, List<Endgames.Solved> endgames) {
        long started = System.nanoTime();
        List<Integer> margins =
                zebra.solve(endgames.stream().map(Endgames.Solved::position).toList());
        double millis = (System.nanoTime() - started) / 1e6;
        assertThat(margins)
                .isEqualTo(endgames.stream().map(Endgames.Solved::margin).toList());
        return millis;
    }
}
