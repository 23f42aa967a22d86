package games.referee.reversi.notation;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Numbers the games of one file as a format hands them over, and counts the lines that hold none. */
final class Sink {
    private final Format format;
    private final @Nullable String member;
    private final Consumer<Entry> games;
    private int gameCount;
    private int skippedLines;

    Sink(Format format, @Nullable String member, Consumer<Entry> games) {
        this.format = format;
        this.member = member;
        this.games = games;
    }

    void accept(Entry entry) {
        entry.foundIn(new Entry.Source(format, member, ++gameCount));
        games.accept(entry);
    }

    void skipLines(int count) {
        skippedLines += count;
    }

    GameFile summary() {
        return new GameFile(format, gameCount, skippedLines);
    }
}
