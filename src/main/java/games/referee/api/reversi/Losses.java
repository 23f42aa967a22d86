package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.reversi.ReviewAnswer.ReviewStep;
import games.referee.api.reversi.ReviewAnswer.ReviewedPlayer;
import games.referee.reversi.Color;
import games.referee.text.Text;
import games.referee.text.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What one player's moves gave away in the games that were reviewed, as cells of a table. */
final class Losses {
    static final List<String> HEADINGS =
            List.of("Mean loss", "Mean exact loss", "Reviewed", "Opening", "Middle", "End", "Worst move");

    private static final List<String> HEADINGS_OF_MOVES =
            List.of("Game", "Opponent", "Move", "Colour", "Played", "Better", "Loss");
    private static final int WORST_TO_LIST = 10;

    private record Mistake(int game, String opponent, int number, ReviewStep step) {
        List<String> cells() {
            return List.of(
                    String.valueOf(game),
                    opponent,
                    String.valueOf(number),
                    step.color().toString(),
                    step.move().toString(),
                    step.best().toString(),
                    (step.exact() ? "" : "about ") + step.loss());
        }
    }

    private final String name;

    /** The worst first, and of equals the earliest. */
    private final List<Mistake> worst = new ArrayList<>();

    private int games;
    private long exact;
    private long opening;
    private long middle;
    private long end;

    Losses(String name) {
        this.name = name;
    }

    static String nameIn(ReviewAnswer review, Color color) {
        return Text.onOneLine(requireNonNullElse(review.playerOf(color).name(), "(" + color + ")"));
    }

    String name() {
        return name;
    }

    void add(int game, ReviewAnswer review, Color color) {
        ReviewedPlayer player = review.playerOf(color);
        games++;
        exact += player.exactLoss();
        opening += player.lossByPhase().opening();
        middle += player.lossByPhase().middle();
        end += player.lossByPhase().end();
        String opponent = nameIn(review, color.opponent());
        for (int index = 0; index < review.steps().size(); index++) {
            ReviewStep step = review.steps().get(index);
            if (step.color() == color && step.loss() > 0) {
                worst.add(new Mistake(game, opponent, index + 1, step));
            }
        }
        worst.sort(Comparator.comparingInt(mistake -> -mistake.step().loss()));
        worst.subList(Math.min(WORST_TO_LIST, worst.size()), worst.size()).clear();
    }

    /** Under {@link #HEADINGS}. */
    List<String> cells() {
        return List.of(
                meanOf(opening + middle + end),
                meanOf(exact),
                String.valueOf(games),
                meanOf(opening),
                meanOf(middle),
                meanOf(end),
                worst.stream()
                        .findFirst()
                        .map(first -> first.step().loss() + " in game " + first.game() + ", move " + first.number())
                        .orElse("-"));
    }

    /** Empty if no move lost anything. */
    String worstMoves() {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS_OF_MOVES));
        worst.forEach(mistake -> rows.add(mistake.cells()));
        return worst.isEmpty() ? "" : "\nWorst moves\n" + TextTable.of(rows, 1);
    }

    private String meanOf(long sum) {
        return games == 0 ? "-" : TextTable.decimal((double) sum / games, 1);
    }
}
