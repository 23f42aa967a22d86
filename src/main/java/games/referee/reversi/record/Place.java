package games.referee.reversi.record;

/** Where a part of a game stands in its source, by indexes into the decoded text. */
public sealed interface Place {
    /** From its first character to after its last. */
    record Span(int from, int to) implements Place {}

    /** A table's cell, by where its row and its header start, and by its column from 0. */
    record Cell(int row, int column, int header, char separator) implements Place {}
}
