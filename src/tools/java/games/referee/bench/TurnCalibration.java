package games.referee.bench;

import games.referee.reversi.Basis;
import games.referee.reversi.Turn;
import games.referee.reversi.engine.TurnEstimate;
import games.referee.support.SharedData;
import java.io.IOException;
import java.util.List;

/** Stated confidence against what was observed, on every tournament position where both sides can move: {@code DATA_FOLDER}. */
public final class TurnCalibration {
    private static final List<Double> BOUNDS = List.of(0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1.001);

    private record Guess(double stated, boolean right) {}

    private TurnCalibration() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("referee.data", arguments[0]);
        List<Guess> guesses = SharedData.games().stream()
                .flatMap(game -> game.positions().stream())
                .filter(position -> Turn.on(position.board(), null).basis() == Basis.DISC_COUNT)
                .map(position -> new Guess(
                        TurnEstimate.chanceThatTheCountIsRight(position.board()),
                        position.due() == position.board().dueByDiscCount()))
                .toList();
        System.out.println("| Confidence | Boards | Mean stated | Observed |\n| --- | --- | --- | --- |");
        for (int bin = 1; bin < BOUNDS.size(); bin++) {
            double from = BOUNDS.get(bin - 1);
            double to = BOUNDS.get(bin);
            List<Guess> within = guesses.stream()
                    .filter(guess -> guess.stated() >= from && guess.stated() < to)
                    .toList();
            System.out.printf(
                    "| %.2f to %.2f | %,d | %.3f | %.3f |%n",
                    from,
                    to,
                    within.size(),
                    within.stream().mapToDouble(Guess::stated).sum() / within.size(),
                    (double) within.stream().filter(Guess::right).count() / within.size());
        }
        System.out.printf(
                "%nOf %,d boards, the disc count is wrong on %,d, and the likelier side on %,d%n",
                guesses.size(),
                guesses.stream().filter(guess -> !guess.right()).count(),
                guesses.stream()
                        .filter(guess -> guess.right() != (guess.stated() >= 0.5))
                        .count());
    }
}
