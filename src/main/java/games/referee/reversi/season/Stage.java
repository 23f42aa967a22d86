package games.referee.reversi.season;

import games.referee.reversi.Color;
import games.referee.text.Text;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The games of one event in one file, which have rounds of their own. */
final class Stage {
    /** As in {@code 2}, {@code R2} or {@code Round 02}. */
    private static final Pattern NUMBERED = Pattern.compile("(?:R\\p{L}*+)?[ .#]*+0*(\\d++)\\.?");

    private static final Pattern NAME_OF_A_PLAY_OFF =
            Pattern.compile("(?i)(?:.*/)?(?:(?:semi.?)?finale?|play.?off)s?(?:\\.\\w++)?");

    /** What one player has from them. */
    static final class Share {
        int pairings;
        double points;
        int discs;
    }

    private final Map<Player, Share> shares = new HashMap<>();
    private final Map<String, Set<Player>> rounds = new HashMap<>();
    private int mostPairings;
    private boolean hasNumberedRounds;
    private @Nullable Where firstUnnumbered;

    /** Returns false if the player already has a game or a bye in that round. */
    boolean seat(Player player, @Nullable String written, Where where) {
        mostPairings = Math.max(mostPairings, ++shareOf(player).pairings);
        String round = written == null ? "" : Text.narrow(written).toUpperCase(Locale.ROOT);
        Matcher number = NUMBERED.matcher(round);
        if (number.matches()) {
            hasNumberedRounds = true;
            round = number.group(1);
        } else if (firstUnnumbered == null) {
            firstUnnumbered = where;
        }
        return round.isEmpty()
                || rounds.computeIfAbsent(round, any -> new HashSet<>(4)).add(player);
    }

    /** A final goes by many names, but seldom has the number of a round. */
    void checkForPlayOffs(Doubts doubts) {
        Where first = firstUnnumbered;
        if (first != null
                && (hasNumberedRounds
                        || (first.file() != null
                                && NAME_OF_A_PLAY_OFF.matcher(first.file()).matches()))) {
            doubts.add(
                    first,
                    () -> "This is the first game that is in no numbered round, and all such games count."
                            + " Give each the number of its round, or the round Play-off if it should not count.");
        }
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
