package games.referee.rpsls;

import java.util.Collection;

public enum Language {
    EN,
    NL;

    /** Dutch when some word is Dutch and none is English; otherwise English. */
    public static Language spokenIn(Collection<GestureWord> words) {
        boolean dutch = words.stream().anyMatch(word -> word.language() == NL);
        boolean english = words.stream().anyMatch(word -> word.language() == EN);
        return dutch && !english ? NL : EN;
    }

    String choose(String english, String dutch) {
        return switch (this) {
            case EN -> english;
            case NL -> dutch;
        };
    }
}
