package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Summary;
import games.referee.api.reversi.ReviewAnswer.ReviewedPlayer;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.season.Season;
import games.referee.reversi.season.Standing;
import games.referee.reversi.season.Where;
import games.referee.text.Text;
import games.referee.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The standings, with what each player's moves gave away in the games that were reviewed. */
final class ReviewSummary implements Summary<ReviewAnswer> {
    private static final List<String> HEADINGS =
            List.of("Player", "Games", "Points", "Mean loss", "Mean exact loss", "Reviewed");

    private record Losses(String name, int games, long loss, long exactLoss) {
        Losses plus(Losses other) {
            return new Losses(name, games + other.games, loss + other.loss, exactLoss + other.exactLoss);
        }

        String meanOf(long sum) {
            return games == 0 ? "-" : TextTable.decimal((double) sum / games, 1);
        }

        List<String> row(String played, String points) {
            return List.of(name, played, points, meanOf(loss), meanOf(exactLoss), String.valueOf(games));
        }
    }

    private final Season season = new Season(name -> false);
    private final Map<String, Losses> losses = new LinkedHashMap<>();

    @Override
    public void add(String file, @Nullable Record subject, @Nullable ReviewAnswer answer) {
        Record read = subject instanceof WrittenGame game ? Inspection.of(game) : subject;
        if (read instanceof Inspection inspection) {
            season.add(inspection, new Where(file, null, null, null));
        }
        if (answer != null) {
            add(answer.black(), "(black)");
            add(answer.white(), "(white)");
        }
    }

    @Override
    public String table() {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        for (Standing player : season.close(null).players()) {
            Losses none = new Losses(player.name(), 0, 0, 0);
            rows.add(none.plus(requireNonNullElse(losses.remove(Text.keyOf(player.name())), none))
                    .row(String.valueOf(player.games()), TextTable.decimal(player.points(), 1)));
        }
        losses.values().forEach(unranked -> rows.add(unranked.row("-", "-")));
        return rows.size() == 1 ? "" : TextTable.of(rows, 0);
    }

    private void add(ReviewedPlayer player, String ifUnnamed) {
        String name = Text.onOneLine(requireNonNullElse(player.name(), ifUnnamed));
        losses.merge(Text.keyOf(name), new Losses(name, 1, player.loss(), player.exactLoss()), Losses::plus);
    }
}
