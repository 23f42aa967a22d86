package games.referee.reversi.notation;

import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a text, which it sees with full-width characters as plain ones. No method looks further ahead than it
 * steps or than a fixed number of characters, which keeps every format linear.
 */
final class Cursor {
    static final String MOVE = "a move is a square from a1 to h8, or pass";

    private static final List<String> PASSES = List.of("pass", "pa", "ps", "--", "@@", "パス");

    /** What stands at some place, for a message. */
    record Spot(String text, int at, int line) {
        @Override
        public String toString() {
            int end = Math.min(at + 1, text.length());
            while (end < text.length() && end < at + 50 && !Text.isBlank(text.charAt(end))) {
                end++;
            }
            return "Found " + Text.quote(text.substring(at, end)) + " in line " + line;
        }
    }

    private final String written;
    private final String text;
    private int at;
    private int line;

    Cursor(String text) {
        this(text, 1);
    }

    Cursor(String text, int line) {
        this.written = text;
        this.text = Text.narrow(text);
        this.line = line;
    }

    int line() {
        return line;
    }

    int index() {
        return at;
    }

    Spot spot() {
        return new Spot(written, at, line);
    }

    void backTo(Spot spot) {
        at = spot.at();
        line = spot.line();
    }

    /** Goes to another place in the same line. */
    void moveTo(int index) {
        at = index;
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean atLineEnd() {
        return atEnd() || Text.isLineEnd(peek());
    }

    /** Whether at most a few blanks stand before this place in its line. */
    boolean atLineStart() {
        int before = at - 1;
        while (before >= 0
                && before > at - 16
                && !Text.isLineEnd(text.charAt(before))
                && Text.isBlank(text.charAt(before))) {
            before--;
        }
        return before < 0 || Text.isLineEnd(text.charAt(before));
    }

    /** The next character; at the end, a line feed. */
    char peek() {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    /** A character further on or back; outside the text, a line feed. */
    char peek(int ahead) {
        int index = at + ahead;
        return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
    }

    /** Whether the next character is not a full-width one. */
    boolean isWrittenPlainly() {
        return atEnd() || written.charAt(at) == text.charAt(at);
    }

    char next() {
        char c = text.charAt(at++);
        if (Text.isLineEnd(c) && !(c == '\r' && !atEnd() && peek() == '\n')) {
            line++;
        }
        return c;
    }

    /** The text from an earlier index up to here, as it is written. */
    String since(int start) {
        return written.substring(start, at);
    }

    /** At most so many of the next characters. */
    String ahead(int length) {
        return text.substring(at, Math.min(text.length(), at + length));
    }

    void skipBlanks() {
        while (!atEnd() && Text.isBlank(peek())) {
            next();
        }
    }

    void skipBlanksInLine() {
        while (!atLineEnd() && Text.isBlank(peek())) {
            at++;
        }
    }

    /** Steps to the end of the line, and returns what it passed as that is written. */
    String takeLine() {
        int start = at;
        int end = at;
        while (end < text.length() && !Text.isLineEnd(text.charAt(end))) {
            end++;
        }
        at = end;
        return since(start);
    }

    /** Steps over the letters a to z, and returns how many there were. */
    int skipLetters() {
        int start = at;
        while (isLetter(peek())) {
            at++;
        }
        return at - start;
    }

    /** Steps over a number of at most so many digits, and returns it; or returns -1. */
    int takeNumber(int maxDigits) {
        int digits = 0;
        int number = 0;
        for (; digits < maxDigits && isDigit(peek(digits)); digits++) {
            number = 10 * number + peek(digits) - '0';
        }
        if (digits == 0 || isDigit(peek(digits))) {
            return -1;
        }
        at += digits;
        return number;
    }

    boolean take(char c) {
        boolean here = peek() == c;
        at += here ? 1 : 0;
        return here;
    }

    /** Whether a word in lower case stands here, in any letter case. */
    boolean sees(String word) {
        for (int ahead = 0; ahead < word.length(); ahead++) {
            char c = peek(ahead);
            if ((isLetter(c) ? c | ' ' : c) != word.charAt(ahead)) {
                return false;
            }
        }
        return true;
    }

    boolean take(String word) {
        boolean here = sees(word);
        at += here ? word.length() : 0;
        return here;
    }

    boolean seesSquare(int ahead) {
        return isSquare(peek(ahead), peek(ahead + 1));
    }

    /** Steps over a square or a pass, if one stands here. */
    @Nullable
    Move takeMove() {
        char first = peek();
        char second = peek(1);
        if (isSquare(first, second)) {
            at += 2;
            return Move.at(Square.of(8 * (second - '1') + (first | ' ') - 'a'));
        } else if ("pP-@パ".indexOf(first) < 0) {
            return null;
        }
        for (String pass : PASSES) {
            char after = peek(pass.length());
            boolean endsWord = !isLetter(after) || seesSquare(pass.length()) || (after | ' ') == 'p';
            if (endsWord && take(pass)) {
                return Move.PASS;
            }
        }
        return null;
    }

    /** The move that a text is, if it is one and nothing else. */
    static @Nullable Move moveIn(String text) {
        Cursor cursor = new Cursor(Text.strip(text));
        Move move = cursor.takeMove();
        return cursor.atEnd() ? move : null;
    }

    /** A count of moves, for a message. */
    static String moves(int count) {
        return count + (count == 1 ? " move" : " moves");
    }

    static boolean isSquare(char column, char row) {
        return row >= '1' && row <= '8' && (column | ' ') >= 'a' && (column | ' ') <= 'h';
    }

    static boolean isLetter(char c) {
        return (c | ' ') >= 'a' && (c | ' ') <= 'z';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
