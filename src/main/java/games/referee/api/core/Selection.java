package games.referee.api.core;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Text;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the games of an input, and says of each in turn whether {@code games} and {@code player} choose it. */
public final class Selection {
    public static final String GAMES_DOC = "Only the games with these indexes, as in 3,7-9,501-";
    public static final String PLAYER_DOC = "Only the games of the player with this name, in any letter case";

    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?: ?(-) ?(\\d{1,9})?)?");
    private static final int NAMES_TO_SUGGEST = 10;

    private record Span(int first, int last) {
        @Override
        public String toString() {
            return first + (last == first ? "" : "-" + (last == Integer.MAX_VALUE ? "" : last));
        }
    }

    /** By their first game. */
    private final List<Span> spans;

    private final @Nullable String player;
    private final @Nullable String wanted;
    private final @Nullable String look;

    // For the message if nothing is chosen.
    private final Set<String> someNames = new LinkedHashSet<>();
    private final Set<String> similarNames = new LinkedHashSet<>();

    /** Names that differ from the player's only in accents, blanks or punctuation, and so may well be theirs. */
    private final Set<String> lookalikes = new LinkedHashSet<>();

    private int spansPassed;
    private int count;
    private int inASpan;
    private int chosen;

    /** Null chooses every game. Throws a {@link Refusal} for a value that is wrong. */
    public Selection(@Nullable String games, @Nullable String player) {
        this.spans = Stream.of(requireNonNullElse(games, "1-").split(",", -1))
                .map(Selection::spanOf)
                .sorted(Comparator.comparingInt(Span::first))
                .toList();
        this.player = player;
        this.wanted = player == null ? null : Text.keyOf(player);
        this.look = player == null ? null : Text.lookOf(player);
        if ("".equals(wanted)) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "player", name -> name.of("player") + " is blank; give a name or leave it out.");
        }
    }

    /** Whether the next game, between these players, is chosen. */
    public boolean takesNext(List<String> players) {
        count++;
        while (spansPassed < spans.size() && spans.get(spansPassed).last() < count) {
            spansPassed++;
        }
        if (spansPassed == spans.size() || spans.get(spansPassed).first() > count) {
            return false;
        }
        inASpan++;
        boolean taken = wanted == null || isAmong(wanted, players);
        chosen += taken ? 1 : 0;
        return taken;
    }

    public boolean takesAll() {
        return player == null && spans.contains(new Span(1, Integer.MAX_VALUE));
    }

    /** That of the latest game, from 1. */
    public int index() {
        return count;
    }

    /** Refuses a choice of games that are not there, since a short answer would hide the slip. */
    public void checkThatItChose() {
        int farthest = spans.get(spans.size() - 1).first();
        if (farthest > count && count > 0) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "games",
                    name -> name.of("games") + " asks for number " + farthest + ", but the last game is number " + count
                            + ".");
        } else if (chosen > 0 || count == 0 || player == null) {
            return;
        }
        Set<String> names = similarNames.isEmpty() ? someNames : similarNames;
        throw ProblemCode.INVALID_FIELD.refusal(
                "player",
                "No game" + (inASpan < count ? " among those chosen" : "") + " has a player " + Text.quote(player)
                        + (names.isEmpty()
                                ? "; none has names."
                                : names.stream()
                                        .map(Text::quote)
                                        .collect(joining(", ", "; there are names such as ", "."))));
    }

    /** A sentence, if games were left out that may be the player's too. */
    public Optional<String> doubt() {
        return lookalikes.isEmpty()
                ? Optional.empty()
                : Optional.of(lookalikes.stream()
                        .map(Text::quote)
                        .collect(joining(
                                ", ",
                                "The games of ",
                                " are left out. If that is the same player, write the name in one way.")));
    }

    /** The value of {@code games} that chooses what this one does after a game; empty if that is nothing. */
    public String gamesAfter(int index) {
        return spans.stream()
                .filter(span -> span.last() > index)
                .map(span -> new Span(Math.max(span.first(), index + 1), span.last()).toString())
                .collect(joining(","));
    }

    private boolean isAmong(String key, List<String> players) {
        for (String name : players) {
            String other = Text.keyOf(name);
            if (other.equals(key)) {
                return true;
            }
            if (lookalikes.size() < NAMES_TO_SUGGEST && Text.lookOf(name).equals(look)) {
                lookalikes.add(name);
            }
            Set<String> names = Stream.of(key.split(" ", -1)).anyMatch(other::contains) || key.contains(other)
                    ? similarNames
                    : someNames;
            if (names.size() < NAMES_TO_SUGGEST) {
                names.add(name);
            }
        }
        return false;
    }

    private static Span spanOf(String written) {
        Matcher parts = SPAN.matcher(Text.strip(written));
        if (parts.matches()) {
            int first = Integer.parseInt(parts.group(1));
            int last = parts.group(3) != null
                    ? Integer.parseInt(parts.group(3))
                    : parts.group(2) != null ? Integer.MAX_VALUE : first;
            if (first >= 1 && last >= first) {
                return new Span(first, last);
            }
        }
        throw ProblemCode.INVALID_FIELD.refusal(
                "games",
                name -> name.of("games") + " has " + Text.quote(written)
                        + "; it lists games from 1 on, and rising ranges of them, as in 3,7-9,501-.");
    }
}
