package games.referee.rpsls;

import static games.referee.rpsls.Gesture.LIZARD;
import static games.referee.rpsls.Gesture.PAPER;
import static games.referee.rpsls.Gesture.ROCK;
import static games.referee.rpsls.Gesture.SCISSORS;
import static games.referee.rpsls.Gesture.SPOCK;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** That one gesture beats another, and why. {@link #ALL} is the only place that says who wins. */
public record Rule(Gesture winner, Gesture loser, String englishVerb, String dutchVerb) {

    public static final List<Rule> ALL = List.of(
            new Rule(SCISSORS, PAPER, "cut", "snijdt"),
            new Rule(PAPER, ROCK, "covers", "bedekt"),
            new Rule(ROCK, LIZARD, "crushes", "plet"),
            new Rule(LIZARD, SPOCK, "poisons", "vergiftigt"),
            new Rule(SPOCK, SCISSORS, "smashes", "smelt"),
            new Rule(SCISSORS, LIZARD, "decapitate", "onthoofdt"),
            new Rule(LIZARD, PAPER, "eats", "eet"),
            new Rule(PAPER, SPOCK, "disproves", "weerlegt"),
            new Rule(SPOCK, ROCK, "vaporizes", "verdampt"),
            new Rule(ROCK, SCISSORS, "crushes", "breekt"));

    private static final Map<Set<Gesture>, Rule> BY_PAIR = ALL.stream()
            .collect(Collectors.toUnmodifiableMap(rule -> EnumSet.of(rule.winner, rule.loser), rule -> rule));

    /** The rule that decides between two gestures, unless they are the same. */
    public static Optional<Rule> between(Gesture one, Gesture other) {
        return Optional.ofNullable(BY_PAIR.get(EnumSet.of(one, other)));
    }
}
