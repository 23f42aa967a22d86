package games.referee.reversi.season;

import games.referee.reversi.Color;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One player's sums so far. */
final class Player {
    final String name;

    /** Those in whose tie-break this player's points count, and how often. */
    final Map<Player, Integer> weighsOn = new HashMap<>();

    int wins;
    int draws;
    int losses;
    int byes;
    int discs;

    /** Of the games that count in the tie-break as they were played. */
    int weighedGames;

    int weighedDiscs;

    Player(String name) {
        this.name = name;
    }

    void add(Outcome outcome, Color color, @Nullable Player weighedOpponent) {
        if (outcome.winner() == null) {
            draws++;
        } else if (outcome.winner() == color) {
            wins++;
        } else {
            losses++;
        }
        discs += outcome.discsOf(color);
        if (weighedOpponent != null) {
            weighedGames++;
            weighedDiscs += outcome.discsOf(color);
            weighedOpponent.weighsOn.merge(this, 1, Integer::sum);
        }
    }

    double points() {
        return wins + byes + draws / 2.0;
    }
}
