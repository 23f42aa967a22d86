package games.referee.reversi.notation;

import java.util.List;

/**
 * Text as people save and paste it.
 *
 * @deprecated moved to {@link games.referee.text.Text}
 */
@Deprecated
public final class Text {
    public static final String LOST_LINE_ENDS = games.referee.text.Text.LOST_LINE_ENDS;

    private Text() {}

    public static String decode(byte[] bytes) {
        return games.referee.text.Text.decode(bytes);
    }

    public static boolean isBlank(char c) {
        return games.referee.text.Text.isBlank(c);
    }

    public static int skipBlanks(String text, int from) {
        return games.referee.text.Text.skipBlanks(text, from);
    }

    public static String strip(String text) {
        return games.referee.text.Text.strip(text);
    }

    public static List<String> words(String text, int limit) {
        return games.referee.text.Text.words(text, limit);
    }

    public static String quote(String text) {
        return games.referee.text.Text.quote(text);
    }

    public static String excerpt(String text, int length) {
        return games.referee.text.Text.excerpt(text, length);
    }
}
