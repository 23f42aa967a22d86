package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import org.jspecify.annotations.Nullable;

/** One game of a file, and where it was found. */
public final class Entry {
    private final Source source;
    private final WrittenGame game;

    /**
     * Where an entry was found.
     *
     * @param member its file within a zip
     * @param number its place in that file, from 1
     */
    public record Source(Format format, @Nullable String member, int number) {}

    Entry(Source source, WrittenGame game) {
        this.source = source;
        this.game = game;
    }

    public Source source() {
        return source;
    }

    /** The game as it is written, for {@link Inspection} to check. */
    public WrittenGame game() {
        return game;
    }

    /** Where the game starts, in a file that has lines. */
    public @Nullable Integer line() {
        return game.line();
    }

    public @Nullable String nameOf(Color color) {
        return game.fact(Fact.nameOf(color));
    }

    /** The board that the game starts from, if the record has one, with the side to move if that is stated. */
    public @Nullable Diagram start() {
        return game.start() == null ? null : Diagram.of(game.start());
    }
}
