package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.season.Standing;
import games.referee.text.Text;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The players whom a request's field {@code withdrawn} names. */
final class Withdrawals {
    private static final int NAMES_TO_SUGGEST = 5;

    /** As they were given, by their key. */
    private final Map<String, String> names = new LinkedHashMap<>();

    Withdrawals(@Nullable List<String> given) {
        requireNonNullElse(given, List.<String>of()).forEach(name -> names.put(keyOf(name), name));
    }

    boolean has(String name) {
        return !names.isEmpty() && names.containsKey(keyOf(name));
    }

    /** A name that is mistyped would leave the tie-breaks wrong. */
    void checkThatAllAreAmong(List<Standing> players) {
        Map<String, String> unknown = new LinkedHashMap<>(names);
        players.stream().takeWhile(any -> !unknown.isEmpty()).forEach(player -> unknown.remove(keyOf(player.name())));
        if (unknown.isEmpty()) {
            return;
        }
        Map.Entry<String, String> first = unknown.entrySet().iterator().next();
        String firstWord = first.getKey().split(" ", 2)[0];
        String others = players.stream()
                .map(Standing::name)
                .sorted(Comparator.comparing(name -> !keyOf(name).contains(firstWord)))
                .limit(NAMES_TO_SUGGEST)
                .map(name -> Text.quote(name.replace(", ", " ")))
                .collect(joining(", "));
        throw ProblemCode.INVALID_FIELD.refusal(
                "withdrawn",
                name -> name.of("withdrawn") + " has " + Text.quote(first.getValue())
                        + ", but no player has that whole name"
                        + (others.isEmpty() ? "." : "; there are names such as " + others + "."));
    }

    /** A comma parts the names in a flag, so one within a name may be left out. */
    private static String keyOf(String name) {
        return Text.keyOf(name.replace(',', ' '));
    }
}
