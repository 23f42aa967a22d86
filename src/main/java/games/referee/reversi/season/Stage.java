package games.referee.reversi.season;

import static java.util.Objects.requireNonNullElse;

import games.referee.text.Text;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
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

    /** Games without a round share one that has no key, and in which anybody may play again. */
    private record Round(String key, Set<Player> players) {}

    private final IdentityHashMap<Player, Share> shares = new IdentityHashMap<>(2);
    private final Map<String, Round> byKey = new HashMap<>();
    private final Map<String, Round> asWritten = new HashMap<>();
    private int mostPairings;
    private boolean hasNumberedRounds;
    private @Nullable Where firstUnnumbered;

    /** Returns false if the player already has a game or a bye in that round. */
    boolean seat(Player player, @Nullable String written, Where where) {
        Round round = asWritten.computeIfAbsent(requireNonNullElse(written, ""), text -> roundOf(text, where));
        return round.key.isEmpty() || round.players.add(player);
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

    void credit(Player player, double points, int discs) {
        Share share = shareOf(player);
        share.points += points;
        share.discs += discs;
        mostPairings = Math.max(mostPairings, ++share.pairings);
    }

    Share shareOf(Player player) {
        return shares.computeIfAbsent(player, any -> new Share());
    }

    Set<Player> players() {
        return shares.keySet();
    }

    /** Where the file does not name them all, the busiest player shows how many there were. */
    int roundCount() {
        return Math.max(byKey.size() - (byKey.containsKey("") ? 1 : 0), mostPairings);
    }

    int missedBy(Player player) {
        return roundCount() - shareOf(player).pairings;
    }

    private Round roundOf(String written, Where where) {
        Matcher number = NUMBERED.matcher(Text.narrow(written).toUpperCase(Locale.ROOT));
        boolean numbered = number.matches();
        hasNumberedRounds |= numbered;
        firstUnnumbered = numbered || firstUnnumbered != null ? firstUnnumbered : where;
        return byKey.computeIfAbsent(
                numbered ? number.group(1) : Text.keyOf(written),
                key -> new Round(key, Collections.newSetFromMap(new IdentityHashMap<>(2))));
    }
}
