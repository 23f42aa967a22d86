package games.referee.text;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text as people save and paste it. */
public final class Text {

    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char ZERO_WIDTH_SPACE = '\u200B';
    private static final char END_OF_DOS_FILE = '\u001A';
    private static final int EXCERPT_LENGTH = 40;

    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** Letters whose accent is no mark of its own. */
    private static final String STRUCK = "ØŁĐ";

    private static final String UNSTRUCK = "OLD";
    private static final char LAST_ACCENT = 0x036F;

    private Text() {}

    /** The text with its full-width letters, digits and signs as plain ones. Every character keeps its index. */
    public static String narrow(String text) {
        char[] narrowed = null;
        for (int at = 0; at < text.length(); at++) {
            char plain = narrow(text.charAt(at));
            if (plain != text.charAt(at)) {
                narrowed = narrowed == null ? text.toCharArray() : narrowed;
                narrowed[at] = plain;
            }
        }
        return narrowed == null ? text : new String(narrowed);
    }

    public static char narrow(char c) {
        if (c >= '！' && c <= '～') {
            return (char) (c - '！' + '!');
        }
        return c == '−' ? '-' : c;
    }

    /** White space of any kind, and the marks that editors leave unseen. */
    public static boolean isBlank(char c) {
        return c == ' ' || c == '\n' || ((c < ' ' || c > '~') && isRareBlank(c));
    }

    /** Apart, so that the common case is small enough to be inlined. */
    private static boolean isRareBlank(char c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || isLineEnd(c)
                || c == BYTE_ORDER_MARK
                || c == ZERO_WIDTH_SPACE
                || c == END_OF_DOS_FILE;
    }

    public static boolean isLineEnd(char c) {
        return c <= '\r' ? c == '\n' || c == '\r' : c >= '\u0085' && (c == '\u0085' || c == '\u2028' || c == '\u2029');
    }

    /** The index of the first character at or after {@code from} that is not blank, or the length. */
    public static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    public static String strip(String text) {
        int start = skipBlanks(text, 0);
        int end = text.length();
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Without blanks at its ends, and with single blanks between its words if it has a line break or a tab. */
    public static String unwrapped(String text) {
        String stripped = strip(text);
        return isPlain(stripped) || stripped.chars().noneMatch(c -> c == '\t' || isLineEnd((char) c))
                ? stripped
                : String.join(" ", words(stripped, Integer.MAX_VALUE));
    }

    /** The first words of a text, {@code limit} at most. */
    public static List<String> words(String text, int limit) {
        List<String> words = new ArrayList<>();
        for (int start = skipBlanks(text, 0); start < text.length() && words.size() < limit; ) {
            int end = start;
            while (end < text.length() && !isBlank(text.charAt(end))) {
                end++;
            }
            words.add(text.substring(start, end));
            start = skipBlanks(text, end);
        }
        return words;
    }

    /** The same for every way to write one name: in any letter case, with accents composed or not, and with either apostrophe. */
    public static String keyOf(String name) {
        return Normalizer.normalize(String.join(" ", words(name, Integer.MAX_VALUE)), Normalizer.Form.NFC)
                .replace('’', '\'')
                .toUpperCase(Locale.ROOT);
    }

    /** A name without blanks, punctuation and accents. The marks of other scripts, such as kana's, make other letters, and stay. */
    public static String lookOf(String name) {
        StringBuilder look = new StringBuilder();
        for (char c : Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT)
                .toCharArray()) {
            if (Character.isLetterOrDigit(c)
                    || (c > LAST_ACCENT && (Character.isUnicodeIdentifierPart(c) || Character.isSurrogate(c)))) {
                look.append(STRUCK.indexOf(c) < 0 ? c : UNSTRUCK.charAt(STRUCK.indexOf(c)));
            }
        }
        return look.toString();
    }

    /** As in 5 and 5.5. */
    public static String figure(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Each of these constants under each of the words that it lists. */
    public static <E extends Enum<E>> Map<String, E> byWord(E[] constants, Function<E, String> words) {
        return Stream.of(constants)
                .flatMap(constant -> words(words.apply(constant), 100).stream().map(word -> Map.entry(word, constant)))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Whether these words stand in a text, and not only as a part of a longer word. */
    public static boolean hasTheWord(String text, String words) {
        for (int at = text.indexOf(words); at >= 0 && !words.isEmpty(); at = text.indexOf(words, at + 1)) {
            int end = at + words.length();
            if ((at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)))
                    && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)))) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasADigit(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** A user's text as a message may echo it: short, on one line and in quotes. */
    public static String quote(String text) {
        return "'" + excerpt(text, EXCERPT_LENGTH) + "'";
    }

    /** The text with whatever would break a line, steer a terminal or turn the writing around spelled out. */
    public static String onOneLine(String text) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder line = new StringBuilder();
        text.codePoints().forEach(point -> {
            // Joiners and tags are parts of emoji and of some scripts.
            boolean joins = point == 0x200C || point == 0x200D || point >= 0xE0020;
            line.append(joins ? Character.toString(point) : excerpt(Character.toString(point), 1));
        });
        return line.toString();
    }

    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' ' || c > '~') {
                return false;
            }
        }
        return true;
    }

    /** At most {@code length} characters and an ellipsis, with those that cannot be seen spelled out. */
    public static String excerpt(String text, int length) {
        if (text.length() <= length && isPlain(text)) {
            return text;
        }
        StringBuilder excerpt = new StringBuilder();
        int at = 0;
        while (at < text.length() && excerpt.length() < length) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            switch (Character.getType(point)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR ->
                    excerpt.append("<U+")
                            .append(HEX.toHexDigits(point), point > 0xFFFF ? 3 : 4, 8)
                            .append('>');
                default -> excerpt.appendCodePoint(point);
            }
        }
        return at < text.length() ? excerpt + "…" : excerpt.toString();
    }
}
