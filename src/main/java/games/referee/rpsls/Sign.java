package games.referee.rpsls;

/** A gesture of any set: one of the five that are known, or a name from someone's own list. */
public sealed interface Sign {

    String nameIn(Language language);

    record Known(Gesture gesture) implements Sign {
        @Override
        public String nameIn(Language language) {
            return gesture.nameIn(language);
        }
    }

    record Own(String name) implements Sign {
        @Override
        public String nameIn(Language language) {
            return name;
        }
    }

    static Sign named(String name) {
        return GestureWord.read(name)
                .<Sign>map(word -> new Known(word.gesture()))
                .orElseGet(() -> new Own(name));
    }
}
