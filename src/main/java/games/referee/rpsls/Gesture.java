package games.referee.rpsls;

import java.util.List;
import java.util.random.RandomGenerator;

public enum Gesture {
    ROCK(0, "rock", "steen"),
    PAPER(1, "paper", "blad"),
    SCISSORS(2, "scissors", "schaar"),
    LIZARD(4, "lizard", "hagedis"),
    SPOCK(3, "Spock", "Spock");

    private static final List<Gesture> ALL = List.of(values());

    /** By how many seats player 1 is ahead: around the circle, an odd lead wins. */
    private static final List<Outcome> OUTCOME_BY_LEAD =
            List.of(Outcome.DRAW, Outcome.PLAYER1, Outcome.PLAYER2, Outcome.PLAYER1, Outcome.PLAYER2);

    private final int seat;
    private final String english;
    private final String dutch;

    Gesture(int seat, String english, String dutch) {
        this.seat = seat;
        this.english = english;
        this.dutch = dutch;
    }

    public static Gesture random(RandomGenerator random) {
        return ALL.get(random.nextInt(ALL.size()));
    }

    /** The outcome when player 1 shows this gesture. */
    public Outcome against(Gesture player2) {
        return OUTCOME_BY_LEAD.get(Math.floorMod(seat - player2.seat, ALL.size()));
    }

    public String nameIn(Language language) {
        return language.choose(english, dutch);
    }
}
