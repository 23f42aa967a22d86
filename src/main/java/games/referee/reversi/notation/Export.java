package games.referee.reversi.notation;

import java.util.Locale;

/** The formats that games can be written in. */
public enum Export {
    TRANSCRIPT,
    PGN,
    GGF,
    SGF,
    CSV,
    /** The user's {@link OwnFile}, or CSV where that is not text. */
    SAME;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
