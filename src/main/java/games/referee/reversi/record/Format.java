package games.referee.reversi.record;

import java.util.Locale;

/** The ways in which a game, or a file of games, is written. */
public enum Format {
    TRANSCRIPT,
    PGN,
    GGF,
    WTHOR,
    SGF,
    TABLE,
    SHEET,
    QUEST,
    FLIPTHEDISC,
    ELO,
    ZIP,
    XLSX;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
