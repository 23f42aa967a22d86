package games.referee.rpsls;

/** That one sign beats another, with the verb for it. */
public record Win(Sign winner, Sign loser, String englishVerb, String dutchVerb) {

    static Win of(Rule rule) {
        return new Win(
                new Sign.Known(rule.winner()), new Sign.Known(rule.loser()), rule.englishVerb(), rule.dutchVerb());
    }

    static Win plain(Sign winner, Sign loser) {
        return new Win(winner, loser, "beats", "verslaat");
    }

    public String sentenceIn(Language language) {
        return winner.nameIn(language) + " " + language.choose(englishVerb, dutchVerb) + " " + loser.nameIn(language);
    }
}
