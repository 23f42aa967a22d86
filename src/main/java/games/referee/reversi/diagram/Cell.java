package games.referee.reversi.diagram;

import games.referee.reversi.Color;
import games.referee.text.Text;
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

    private static final String BLACK = "bBxX*●@";
    private static final String WHITE = "wWoO○";
    private static final String EMPTY = ".-_";

    private static final boolean[] IS_SYMBOL = new boolean[128];

    static {
        (BLACK + WHITE + EMPTY).chars().filter(c -> c < IS_SYMBOL.length).forEach(c -> IS_SYMBOL[c] = true);
    }

    static final String SYMBOLS = "black is b, x, * or ●, white is w, o or ○, and empty is ., - or _";

    /** The text with emoji, full-width and other look-alike cells as the symbols above. */
    static String plain(String text) {
        if (isAscii(text)) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        Text.narrow(text).codePoints().forEach(point -> {
            switch (point) {
                case '⚫', '⬤' -> plain.append('●');
                case '⚪', '◯', '〇' -> plain.append('○');
                case 0x1F7E9, 0x1F7E2, '・', '･', '·', '□' -> plain.append('.');
                case '│' -> plain.append('|');
                case 0xFE0E, 0xFE0F -> {}
                default -> plain.appendCodePoint(point);
            }
        });
        return plain.toString();
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > '~') {
                return false;
            }
        }
        return true;
    }

    static boolean isSymbol(char c) {
        return c < IS_SYMBOL.length ? IS_SYMBOL[c] : c == '●' || c == '○';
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
