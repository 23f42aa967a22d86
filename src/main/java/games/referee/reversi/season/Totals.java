package games.referee.reversi.season;

import games.referee.reversi.record.Tournament;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.reversi.record.Tournament.Stated;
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
            Stated stated = entrant.stated();
            if (stated != null && stated.points() != null) {
                accountedFor.add(player);
                compare(stated.points(), stated.discs(), player, line, doubts);
            } else if (stated != null) {
                doubts.add(
                        line,
                        () -> "The totals of " + Text.quote(player.name) + " cannot be read, and are not compared."
                                + " Commas have to part the id, surname, first name, country, points and discs.");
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

    private void compare(double points, @Nullable Integer discs, Player player, Where line, Doubts doubts) {
        Stage.Share share = stage.shareOf(player);
        if (points == share.points && (discs == null || discs == share.discs)) {
            return;
        }
        // Where byes are not listed, a point for a round without a game is all that shows one.
        boolean bye = !tournament.listsByes()
                && points == share.points + 1
                && share.pairings > 0
                && stage.missedBy(player) > 0;
        player.byes += bye ? 1 : 0;
        doubts.add(
                line,
                () -> "The file gives " + Text.quote(player.name) + " " + worded(points, discs)
                        + ", but the games add up to " + worded(share.points, discs == null ? null : share.discs)
                        + (bye
                                ? ". The other point counts as a bye, since the file lists none."
                                : ". The games count."));
    }

    private static String worded(double points, @Nullable Integer discs) {
        return Text.figure(points)
                + (points == 1 ? " point" : " points")
                + (discs == null ? "" : " and " + discs + " discs");
    }
}
