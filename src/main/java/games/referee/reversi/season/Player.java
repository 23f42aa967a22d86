package games.referee.reversi.season;

import games.referee.reversi.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player's sums so far. */
final class Player {
    /** From 0, in the order in which the season meets its players. */
    final int number;

    final String name;

    /** From the whole season, where a file marks a withdrawal only from its own tournament. */
    final boolean withdrew;

    /** Those in whose tie-break this player's points count, once for each game. */
    final List<Player> weighsOn = new ArrayList<>();

    boolean leftATournament;
    int wins;
    int draws;
    int losses;
    int byes;
    int discs;

    /** Of the games that count in the tie-break as they were played. */
    int weighedGames;

    int weighedDiscs;

    Player(int number, String name, boolean withdrew) {
        this.number = number;
        this.name = name;
        this.withdrew = withdrew;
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
            weighedOpponent.weighsOn.add(this);
        }
    }

    double points() {
        return wins + byes + draws / 2.0;
    }
}
