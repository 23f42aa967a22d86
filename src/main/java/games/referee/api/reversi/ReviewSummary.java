package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Summary;
import games.referee.reversi.Color;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The standings with each player's {@link Losses}, or one player's row with their worst moves. */
final class ReviewSummary implements Summary<ReviewAnswer> {
    private final Season season = new Season(name -> false);

    /** By the key of the name. */
    private final Map<String, Losses> losses = new LinkedHashMap<>();

    private final @Nullable String onlyKey;

    ReviewSummary(@Nullable String player) {
        this.onlyKey = player == null ? null : Text.keyOf(player);
    }

    @Override
    public void count(String file, @Nullable Record subject) {
        Record read = subject instanceof WrittenGame game ? Inspection.of(game) : subject;
        if (read instanceof Inspection inspection) {
            season.add(inspection, new Where(file, null, null, null));
        }
    }

    @Override
    public void add(int index, ReviewAnswer answer) {
        for (Color color : Color.values()) {
            String name = Losses.nameIn(answer, color);
            if (isShown(name)) {
                losses.computeIfAbsent(Text.keyOf(name), key -> new Losses(name))
                        .add(index, answer, color);
            }
        }
    }

    @Override
    public String table() {
        List<List<String>> rows = new ArrayList<>(List.of(row("Player", "Games", "Points", Losses.HEADINGS)));
        Map<String, Losses> unranked = new LinkedHashMap<>(losses);
        for (Standing player : season.close(null).players()) {
            Losses own = requireNonNullElse(unranked.remove(Text.keyOf(player.name())), new Losses(player.name()));
            if (isShown(player.name())) {
                rows.add(row(
                        player.name(),
                        String.valueOf(player.games()),
                        TextTable.decimal(player.points(), 1),
                        own.cells()));
            }
        }
        unranked.values().forEach(own -> rows.add(row(own.name(), "-", "-", own.cells())));
        Losses only = losses.get(onlyKey);
        return rows.size() == 1 ? "" : TextTable.of(rows, 0) + (only == null ? "" : only.worstMoves());
    }

    private boolean isShown(String name) {
        return onlyKey == null || onlyKey.equals(Text.keyOf(name));
    }

    private static List<String> row(String name, String games, String points, List<String> rest) {
        return Stream.concat(Stream.of(name, games, points), rest.stream()).toList();
    }
}
