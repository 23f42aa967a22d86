package games.referee.reversi.season;

import games.referee.reversi.Color;
import games.referee.text.Text;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The games of one event in one file, which have rounds of their own. */
final class Stage {
    /** What one player has from them. */
    static final class Share {
        int pairings;
        double points;
        int discs;
    }

    private final Map<Player, Share> shares = new HashMap<>();
    private final Map<String, Set<Player>> rounds = new HashMap<>();
    private int mostPairings;

    /** Returns false if the player already has a game or a bye in that round. */
    boolean seat(Player player, @Nullable String round) {
        mostPairings = Math.max(mostPairings, ++shareOf(player).pairings);
        return round == null
                || rounds.computeIfAbsent(Text.narrow(round).toUpperCase(Locale.ROOT), any -> new HashSet<>(4))
                        .add(player);
    }

    void credit(Player player, Outcome outcome, Color color) {
        Share share = shareOf(player);
        share.points += outcome.pointsOf(color);
        share.discs += outcome.discsOf(color);
    }

    Share shareOf(Player player) {
        return shares.computeIfAbsent(player, any -> new Share());
    }

    Set<Player> players() {
        return shares.keySet();
    }

    /** Where the file does not name them all, the busiest player shows how many there were. */
    int roundCount() {
        return Math.max(rounds.size(), mostPairings);
    }

    int missedBy(Player player) {
        return roundCount() - shareOf(player).pairings;
    }
}
