package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import org.jspecify.annotations.Nullable;

/**
 * One game of a file, and where it was found.
 *
 * @param game as it is written, for {@link Inspection} to check
 */
public record Entry(Source source, WrittenGame game) {
    /**
     * Where an entry was found.
     *
     * @param member its file within a zip, or its sheet
     * @param number its place in that file, from 1
     * @param text all of that file, to which the game's places refer; empty if it is not text
     */
    public record Source(Format format, @Nullable String member, int number, String text) {}

    /** Where the game starts, in a file that has lines. */
    public @Nullable Integer line() {
        return game.line();
    }

    public @Nullable String nameOf(Color color) {
        return game.fact(Fact.nameOf(color));
    }
}
