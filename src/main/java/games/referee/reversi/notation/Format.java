package games.referee.reversi.notation;

import games.referee.reversi.GameRecord;
import games.referee.reversi.reading.Syntax;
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

    /** @deprecated use {@link GameFile#read(byte[], int, Consumer)} */
    @Deprecated
    public static Format readAll(byte[] file, Consumer<Entry> games) {
        return GameFile.read(file, MAX_UNPACKED, games).format();
    }

    /** @deprecated use {@link GameFile#read(String, Consumer)} */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public static Format readAll(String text, Consumer<Entry> games) {
        return GameFile.read(text, games).format();
    }

    /** @deprecated use {@link GameFile#readOne(String)} */
    @Deprecated
    public static GameRecord readOne(String text) {
        return GameFile.readOne(text).toRecord();
    }

    static Format of(Syntax syntax) {
        return switch (syntax) {
            case TRANSCRIPT -> TRANSCRIPT;
            case PGN -> PGN;
            case GGF -> GGF;
            case WTHOR -> WTHOR;
            case SGF -> SGF;
            case TABLE -> TABLE;
            case SHEET -> SHEET;
            case QUEST -> QUEST;
        };
    }
}
