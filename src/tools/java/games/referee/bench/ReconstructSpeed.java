package games.referee.bench;

import static games.referee.api.Judge.REVERSI;

import games.referee.contract.ReconstructCases;
import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.retro.Boards;
import games.referee.support.SharedData;
import games.referee.support.Trees;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** How often and how fast the native package reconstructs and refutes boards. Its argument is the data folder. */
public final class ReconstructSpeed {
    private static final int POSITIONS = 300;

    private record Answer(String reachability, double millis) {}

    private final RuntimeApi function;

    private ReconstructSpeed(RuntimeApi function) {
        this.function = function;
    }

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        try (RuntimeApi function = RuntimeApi.of(REVERSI)) {
            ReconstructSpeed speed = new ReconstructSpeed(function);
            System.out.println("| Games | Moves | Found | Median | 99th percentile |\n| --- | --- | --- | --- | --- |");
            speed.games("Tournament", SharedData.games());
            speed.games(
                    "Random",
                    LongStream.range(0, 2 * POSITIONS)
                            .mapToObj(RandomGames::whole)
                            .toList());
            for (String name : List.of("unreachable-by-flips", "unreachable-by-order", "reachable")) {
                speed.labelled(name);
            }
            speed.budgets(Diagrams.read(ReconstructCases.UNDECIDED).board());
            System.out.printf("Peak memory %.0f MB%n", function.peakMegabytes());
        }
    }

    /** Bare boards, without the side to move, spread evenly over the games that are long enough. */
    private void games(String kind, List<Game> games) throws IOException {
        for (int moves = 20; moves <= 60; moves += 10) {
            int length = moves;
            List<Game> longEnough =
                    games.stream().filter(game -> game.steps().size() >= length).toList();
            Samples millis = new Samples();
            int found = 0;
            for (int sample = 0; sample < POSITIONS; sample++) {
                Game game = longEnough.get(sample * longEnough.size() / POSITIONS);
                Answer answer = ask(game.steps().get(moves - 1).board(), "");
                if (answer.reachability().equals("unreachable")) {
                    throw new IllegalStateException("Refuted move " + moves + " of " + game.transcript());
                }
                found += answer.reachability().equals("reachable") ? 1 : 0;
                millis.add(answer.millis());
            }
            System.out.printf(
                    "| %s | %d | %d of %d | %.1f ms | %.0f ms |%n",
                    kind, moves, found, POSITIONS, millis.median(), millis.percentile(99));
        }
    }

    /** A board is found if any of its forms is, and refuted if all are. */
    private void labelled(String name) throws IOException {
        Map<String, Integer> counts = new TreeMap<>();

        for (List<Position> forms : Boards.labelled(name)) {
            String verdict = "unreachable";
            for (Position form : forms) {
                if (!verdict.equals("reachable")) {
                    String answer = ask(form.board(), ", \"toMove\": \"" + form.due() + "\"")
                            .reachability();
                    verdict = answer.equals("unreachable") ? verdict : answer;
                }
            }
            counts.merge(verdict, 1, Integer::sum);
        }
        System.out.println(name + ": " + counts);
    }

    private void budgets(Board hard) throws IOException {
        for (int budget : List.of(1, 10, 100, 1_000, 10_000)) {
            Answer answer = ask(hard, ", \"budgetMs\": " + budget);
            System.out.printf("Budget %,d ms: %s after %,.1f ms%n", budget, answer.reachability(), answer.millis());
        }
    }

    private Answer ask(Board board, String options) throws IOException {
        RuntimeApi.Invocation call = function.invoke("{\"op\": \"reconstruct\", \"board\": \""
                + String.join("/", Diagrams.rows(board)) + "\"" + options + "}");
        return new Answer(Trees.parse(call.answer()).required("reachability").asText(), call.nanos() / 1e6);
    }
}
