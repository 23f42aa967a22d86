package games.referee.rpsls;

import java.util.List;
import java.util.random.RandomGenerator;

public enum Gesture {
    ROCK("rock", "steen"),
    PAPER("paper", "blad"),
    SCISSORS("scissors", "schaar"),
    LIZARD("lizard", "hagedis"),
    SPOCK("Spock", "Spock");

    private static final List<Gesture> ALL = List.of(values());

    private final String english;
    private final String dutch;

    Gesture(String english, String dutch) {
        this.english = english;
        this.dutch = dutch;
    }

    public static Gesture random(RandomGenerator random) {
        return ALL.get(random.nextInt(ALL.size()));
    }

    /** The outcome when player 1 shows this gesture. */
    public Outcome against(Gesture player2) {
        return Rule.between(this, player2)
                .map(rule -> rule.winner() == this ? Outcome.PLAYER1 : Outcome.PLAYER2)
                .orElse(Outcome.DRAW);
    }

    public String nameIn(Language language) {
        return language.choose(english, dutch);
    }
}
