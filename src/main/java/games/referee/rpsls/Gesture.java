package games.referee.rpsls;

public enum Gesture {
    ROCK("rock", "steen"),
    PAPER("paper", "blad"),
    SCISSORS("scissors", "schaar"),
    LIZARD("lizard", "hagedis"),
    SPOCK("Spock", "Spock");

    private final String english;
    private final String dutch;

    Gesture(String english, String dutch) {
        this.english = english;
        this.dutch = dutch;
    }

    public String nameIn(Language language) {
        return language.choose(english, dutch);
    }
}
