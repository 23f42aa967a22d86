package games.referee.reversi.season;

import games.referee.reversi.record.Tournament;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.text.Text;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the totals that a tournament's file states with the sums of its games. */
final class Totals {
    final Stage stage = new Stage();

    private final Tournament tournament;
    private final Where file;
    private int gameCount;

    Totals(Tournament tournament, Where file) {
        this.tournament = tournament;
        this.file = file;
    }

    void countGame() {
        gameCount++;
    }

    /** Totals say nothing about a choice of the games. */
    void check(Players players, Doubts doubts) {
        if (gameCount < tournament.gameCount()) {
            return;
        }
        Set<Player> accountedFor = new HashSet<>();
        for (Entrant entrant : tournament.entrants()) {
            Where line = file.atLine(entrant.line());
            Player player = players.of(entrant, tournament.format(), line);
            if (entrant.points() != null) {
                accountedFor.add(player);
                compare(entrant, entrant.points(), player, line, doubts);
            }
        }
        List<Player> absent = stage.players().stream()
                .filter(player ->
                        !tournament.listsByes() && !accountedFor.contains(player) && stage.missedBy(player) > 0)
                .sorted(Comparator.comparing(player -> player.name))
                .toList();
        if (!absent.isEmpty()) {
            doubts.add(
                    file.atLine(1),
                    () -> Text.quote(absent.get(0).name)
                            + (absent.size() == 1 ? " has" : " and " + (absent.size() - 1) + " more have")
                            + " fewer than " + stage.roundCount() + " games. The file lists no byes and does not state"
                            + " their points, so a bye may be missing, or a play-off may have been counted.");
        }
    }

    private void compare(Entrant entrant, double points, Player player, Where line, Doubts doubts) {
        Stage.Share share = stage.shareOf(player);
        Integer discs = entrant.discs();
        if (points == share.points && (discs == null || discs == share.discs)) {
            return;
        }
        // Where byes are not listed, the points for rounds without a game are all that shows them.
        double lacking = points - share.points;
        int byes = !tournament.listsByes() && lacking > 0 && lacking % 1 == 0 && lacking <= stage.missedBy(player)
                ? (int) lacking
                : 0;
        player.byes += byes;
        doubts.add(
                line,
                () -> "The file gives " + Text.quote(entrant.name()) + " " + worded(points, discs)
                        + ", but the games add up to " + worded(share.points, discs == null ? null : share.discs)
                        + switch (byes) {
                            case 0 -> ", which count.";
                            case 1 -> ". The other point counts as a bye, since the file lists none.";
                            default -> ". The other points count as byes, since the file lists none.";
                        });
    }

    private static String worded(double points, @Nullable Integer discs) {
        return Text.figure(points)
                + (points == 1 ? " point" : " points")
                + (discs == null ? "" : " and " + discs + " discs");
    }
}
