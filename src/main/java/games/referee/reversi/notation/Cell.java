package games.referee.reversi.notation;

import games.referee.reversi.Color;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One square of a written board, with the separators that came before it. */
record Cell(char symbol, @Nullable Color color, Set<Gap> gaps) {

    /** What can stand between cells, from the most to the least likely to end a row. */
    enum Gap {
        LINE,
        SLASH,
        DOUBLE_BAR,
        BAR,
        WIDE_BLANK,
        BLANK
    }

    private static final String BLACK = "bBxX*●";
    private static final String WHITE = "wWoO○";
    private static final String EMPTY = ".-_";

    static final String SYMBOLS = "black is b, x, * or ●, white is w, o or ○, and empty is ., - or _";

    static boolean isSymbol(char c) {
        return EMPTY.indexOf(c) >= 0 || BLACK.indexOf(c) >= 0 || WHITE.indexOf(c) >= 0;
    }

    static Cell of(char symbol, Set<Gap> gaps) {
        if (EMPTY.indexOf(symbol) >= 0) {
            return new Cell(symbol, null, gaps);
        }
        return new Cell(symbol, BLACK.indexOf(symbol) >= 0 ? Color.BLACK : Color.WHITE, gaps);
    }

    boolean isSetOff() {
        return !gaps.isEmpty();
    }
}
