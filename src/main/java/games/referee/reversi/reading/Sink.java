package games.referee.reversi.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes what a reader finds. The games come in the order of the file. */
public interface Sink {
    void accept(Draft game);

    /** A line with text that is no part of a game. */
    default void skip(int line, String text) {
        skip(line, text, null);
    }

    /** The same, with what was read of it if it may be a pairing that has not been played. */
    void skip(int line, String text, @Nullable Draft pairing);

    /** The headers of a table's columns, and those among them that say nothing to Referee. */
    void columns(List<String> all, List<String> others);
}
