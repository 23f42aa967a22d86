package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.repair.Candidate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The mends that a person has accepted.
 *
 * @param choices by a game's index, the number of its candidate
 */
public record Acceptance(boolean unique, Map<Integer, Integer> choices) {
    static final String FORM =
            "unique, or the indexes of games, each once and perhaps with the number of a candidate, as in 3,7:2";
    static final Acceptance NONE = new Acceptance(false, Map.of());

    private static final Pattern CHOICE = Pattern.compile("([1-9]\\d{0,8})(?::([1-9]\\d?))?");

    static Optional<Acceptance> parse(String written) {
        boolean unique = false;
        Map<Integer, Integer> choices = new TreeMap<>();
        for (String part : written.split(",", -1)) {
            Matcher choice = CHOICE.matcher(part.strip());
            if (part.strip().equalsIgnoreCase("unique")) {
                unique = true;
            } else if (!choice.matches()
                    || choices.put(
                                    Integer.valueOf(choice.group(1)),
                                    Integer.valueOf(requireNonNullElse(choice.group(2), "1")))
                            != null) {
                return Optional.empty();
            }
        }
        return Optional.of(new Acceptance(unique, choices));
    }

    /** What takes that candidate, from 1. */
    static String of(int index, int candidate) {
        return index + (candidate == 1 ? "" : ":" + candidate);
    }

    /** Of a game's candidates, the one that is accepted. Refuses a choice of one that is not there. */
    Optional<Candidate> among(List<Candidate> candidates, boolean isUnique, int index) {
        Integer number = choices.get(index);
        if (number == null) {
            return candidates.stream().filter(any -> unique && isUnique).findFirst();
        } else if (number > candidates.size()) {
            throw refusal(
                    index,
                    "but that game has " + (candidates.isEmpty() ? "no candidate" : "only " + candidates.size()));
        }
        return Optional.of(candidates.get(number - 1));
    }

    /** Refuses a choice for a game that was not looked at. */
    void checkThatAllAre(IntPredicate lookedAt) {
        for (int index : choices.keySet()) {
            if (!lookedAt.test(index)) {
                throw refusal(index, "but no such game is among those that are repaired");
            }
        }
    }

    private Refusal refusal(int index, String cause) {
        String choice = of(index, choices.getOrDefault(index, 1));
        return ProblemCode.INVALID_FIELD.refusal(
                "accept", name -> name.of("accept") + " has " + choice + ", " + cause + ".");
    }
}
