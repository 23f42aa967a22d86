package games.referee.rpsls;

public enum Outcome {
    PLAYER1("player1 wins", "speler1 wint"),
    PLAYER2("player2 wins", "speler2 wint"),
    DRAW("draw", "gelijkspel");

    private final String english;
    private final String dutch;

    Outcome(String english, String dutch) {
        this.english = english;
        this.dutch = dutch;
    }

    public String verdictIn(Language language) {
        return language.choose(english, dutch);
    }
}
