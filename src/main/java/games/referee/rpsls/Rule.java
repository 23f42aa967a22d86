package games.referee.rpsls;

import static games.referee.rpsls.Gesture.LIZARD;
import static games.referee.rpsls.Gesture.PAPER;
import static games.referee.rpsls.Gesture.ROCK;
import static games.referee.rpsls.Gesture.SCISSORS;
import static games.referee.rpsls.Gesture.SPOCK;

import java.util.List;

/** Why one gesture beats another. */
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

    public String sentenceIn(Language language) {
        return winner.nameIn(language) + " " + language.choose(englishVerb, dutchVerb) + " " + loser.nameIn(language);
    }

    boolean decides(Gesture one, Gesture other) {
        return (winner == one && loser == other) || (winner == other && loser == one);
    }
}
