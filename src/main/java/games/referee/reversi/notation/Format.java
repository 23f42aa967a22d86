package games.referee.reversi.notation;

import games.referee.reversi.GameRecord;
import java.util.function.Consumer;

/** The record formats. {@link GameFile} tells them apart by content. */
public enum Format {
    TRANSCRIPT,
    PGN,
    GGF,
    WTHOR,
    SGF,
    TABLE,
    SHEET,
    QUEST,
    ZIP;

    private static final int MAX_UNPACKED = 256 << 20;

    /**
     * Hands over each game of a file in turn, so that a large file is never in memory as games.
     *
     * @throws UnreadableException if the file has no recognisable game
     */
    public static Format readAll(byte[] file, Consumer<Entry> games) {
        return GameFile.read(file, MAX_UNPACKED, games).format();
    }

    public static Format readAll(String text, Consumer<Entry> games) {
        return GameFile.read(text, games).format();
    }

    /** Reads a text that holds exactly one game. */
    public static GameRecord readOne(String text) {
        return GameFile.readOne(text).toRecord();
    }
}
