package games.referee.reversi.reading;

/** The way in which one game is written. */
public enum Syntax {
    TRANSCRIPT,
    PGN,
    GGF,
    WTHOR,
    SGF,
    TABLE,
    SHEET,
    QUEST
}
