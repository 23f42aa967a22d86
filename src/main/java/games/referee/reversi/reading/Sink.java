package games.referee.reversi.reading;

import java.util.List;

/** Takes what a reader finds. The games come in the order of the file. */
public interface Sink {
    void accept(Draft game);

    /** A line with text that is no part of a game. */
    void skip(int line, String text);

    /** The headers of a table's columns, and those among them that say nothing to Referee. */
    void columns(List<String> all, List<String> others);
}
