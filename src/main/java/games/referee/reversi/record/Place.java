package games.referee.reversi.record;

/** Where a part of a game stands in its source. */
public sealed interface Place {
    /** Indexes into the decoded text, of the first character and after the last. */
    record Span(int from, int to) implements Place {}

    /** A table's cell, by the line in which its row starts and by its column, from 0. */
    record Cell(int line, int column) implements Place {}
}
