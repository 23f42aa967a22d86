package games.referee.reversi.notation;

import games.referee.reversi.reading.Syntax;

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
