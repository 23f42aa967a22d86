package games.referee.reversi.reading;

import java.util.List;

/** Takes what a reader finds. The games come in the order of the file. */
public interface Sink {
    void accept(Draft game);

    /** A line with text that is no part of a game. */
    default void skip(int line, String text) {
        skip(line, text, List.of());
    }

    /** The same, with the names in it if it may be a pairing that has not been played. */
    void skip(int line, String text, List<String> players);

    /** The headers of a table's columns, and those among them that say nothing to Referee. */
    void columns(List<String> all, List<String> others);
}
