package games.referee.reversi.reading;

import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.reversi.record.WrittenMoves;
import games.referee.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place in a text, which it sees with full-width characters as plain ones. No method looks further ahead than it
 * steps or than a fixed number of characters, which keeps every format linear.
 */
public final class Cursor {
    public static final String MOVE = "a move is a square from a1 to h8, or pass";

    /** How far {@link #peek(int)} sees on, and how far back. */
    public static final int REACH = 1100;

    /** How many squares are taken in one go. */
    private static final int MOST_AT_ONCE = 64;

    private static final int REACH_BACK = 64;
    private static final int WINDOW = 32 * 1024;
    private static final List<String> PASSES = List.of("pass", "pa", "ps", "--", "@@", "パス");

    /** What stands at some place, for a message. */
    public record Spot(String text, int at, int line) {
        @Override
        public String toString() {
            int end = Math.min(at + 1, text.length());
            while (end < text.length() && end < at + 50 && !Text.isBlank(text.charAt(end))) {
                end++;
            }
            return "Found " + Text.quote(text.substring(at, end)) + " in line " + line;
        }
    }

    private final String text;
    private final int length;

    /** The part of the text around the cursor, since a native image pays a call for each {@code charAt}. */
    private final char[] window;

    private int windowStart;

    /** Outside these, the window has to slide. */
    private int firstInReach;

    private int lastInReach = -1;

    /** The character at {@code at}, which is asked for many times more often than it changes. */
    private char current;

    private int at;
    private int line;

    public Cursor(String text) {
        this(text, 1);
    }

    public Cursor(String text, int line) {
        this.text = text;
        this.length = text.length();
        this.line = line;
        this.window = new char[Math.min(length, WINDOW)];
        moveTo(0);
    }

    public int line() {
        return line;
    }

    public int index() {
        return at;
    }

    public Spot spot() {
        return new Spot(text, at, line);
    }

    public void backTo(Spot spot) {
        moveTo(spot.at());
        line = spot.line();
    }

    /** Goes to another place in the same line. */
    public void moveTo(int index) {
        at = index;
        if (index < firstInReach || index > lastInReach) {
            slide();
        }
        current = peek(0);
    }

    public boolean atEnd() {
        return at == length;
    }

    public boolean atLineEnd() {
        return Text.isLineEnd(current);
    }

    /** Whether at most a few blanks stand before this place in its line. */
    public boolean atLineStart() {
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
    public char peek() {
        return current;
    }

    /** A character within reach; outside the text, a line feed. It calls nothing, so that a native image inlines it. */
    public char peek(int ahead) {
        int index = at + ahead - windowStart;
        return index >= 0 && index < window.length ? window[index] : '\n';
    }

    private void slide() {
        windowStart = Math.max(0, Math.min(length - window.length, at - REACH));
        firstInReach = windowStart == 0 ? 0 : windowStart + REACH_BACK;
        lastInReach = windowStart + window.length == length ? length : windowStart + WINDOW - REACH - 1;
        text.getChars(windowStart, windowStart + window.length, window, 0);
        char[] chars = window;
        int plain = 0;
        // Four at a time, since few texts have any that is wide.
        while (plain + 3 < chars.length
                && (chars[plain] | chars[plain + 1] | chars[plain + 2] | chars[plain + 3]) < 0x2000) {
            plain += 4;
        }
        for (int each = plain; each < chars.length; each++) {
            chars[each] = Text.narrow(chars[each]);
        }
    }

    /** Whether the next character is not a full-width one. */
    public boolean isWrittenPlainly() {
        return atEnd() || text.charAt(at) == current;
    }

    public char next() {
        char c = current;
        moveTo(Math.min(length, at + 1));
        if (Text.isLineEnd(c) && !(c == '\r' && !atEnd() && peek() == '\n')) {
            line++;
        }
        return c;
    }

    /** The text from an earlier index up to here, as it is written. */
    public String since(int start) {
        return text.substring(start, at);
    }

    public String between(int start, int end) {
        return text.substring(start, end);
    }

    public void skipBlanks() {
        while (Text.isBlank(current) && !atEnd()) {
            next();
        }
    }

    public void skipBlanksInLine() {
        while (current == ' ' || ((current < ' ' || current > '~') && !atLineEnd() && Text.isBlank(current))) {
            moveTo(at + 1);
        }
    }

    /** Leading tabs may be empty cells, and leading blanks may line columns up. */
    public void backOverIndent() {
        while (peek(-1) == ' ' || peek(-1) == '\t') {
            moveTo(at - 1);
        }
    }

    public void skipOneBlank() {
        if (!atLineEnd() && Text.isBlank(current)) {
            moveTo(at + 1);
        }
    }

    /** Steps to the end of the line, and returns what it passed as that is written. */
    public String takeLine() {
        int start = at;
        skipInLineTo('\n');
        return since(start);
    }

    /** Steps to the next such sign, or else to the end of the line. */
    public void skipInLineTo(char sign) {
        while (current != sign && !atLineEnd()) {
            int index = at + 1 - windowStart;
            while (index < window.length && window[index] != sign && window[index] >= ' ' && window[index] <= '~') {
                index++;
            }
            moveTo(windowStart + index);
        }
    }

    /** Steps over letters, digits, blanks and the signs from {@code *} to {@code ;}, which open and close nothing. */
    public void skipPlainText() {
        int ahead = 0;
        for (char c = current; ahead < REACH && (isLetter(c) || c == ' ' || (c >= '*' && c <= ';')); ) {
            c = peek(++ahead);
        }
        moveTo(at + ahead);
    }

    /** Steps over the letters a to z, and returns how many there were. */
    public int skipLetters() {
        int start = at;
        while (isLetter(current)) {
            int ahead = 1;
            while (ahead < REACH && isLetter(peek(ahead))) {
                ahead++;
            }
            moveTo(at + ahead);
        }
        return at - start;
    }

    /** Steps over a number of at most so many digits, and returns it; or returns -1. */
    public int takeNumber(int maxDigits) {
        int digits = 0;
        int number = 0;
        for (; digits < maxDigits && isDigit(peek(digits)); digits++) {
            number = 10 * number + peek(digits) - '0';
        }
        if (digits == 0 || isDigit(peek(digits))) {
            return -1;
        }
        moveTo(at + digits);
        return number;
    }

    public boolean take(char c) {
        if (current != c) {
            return false;
        }
        moveTo(at + 1);
        return true;
    }

    /** Whether a word in lower case stands here, in any letter case. */
    public boolean sees(String word) {
        for (int ahead = 0; ahead < word.length(); ahead++) {
            char c = peek(ahead);
            if ((isLetter(c) ? c | ' ' : c) != word.charAt(ahead)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a pattern matches here, within so many characters. */
    public boolean sees(Pattern pattern, int within) {
        return pattern.matcher(text)
                .region(at, Math.min(length, at + within))
                .useAnchoringBounds(false)
                .lookingAt();
    }

    public boolean take(String word) {
        boolean here = sees(word);
        if (here) {
            moveTo(at + word.length());
        }
        return here;
    }

    /** The square that {@link #seesSquare} finds so far ahead. */
    public Square squareAt(int ahead) {
        return squareOf(peek(ahead), peek(ahead + 1));
    }

    private static Square squareOf(char column, char row) {
        return Square.of(indexOf(column, row));
    }

    public boolean seesSquare(int ahead) {
        return isSquare(peek(ahead), peek(ahead + 1));
    }

    /** Steps over squares that have nothing between them, and adds them to a game's moves. */
    public void takeSquares(WrittenMoves.Builder moves) {
        char[] chars = window;
        byte[] squares = new byte[MOST_AT_ONCE];
        int index = at - windowStart;
        int count = 0;
        for (;
                count < MOST_AT_ONCE && index + 1 < chars.length && isSquare(chars[index], chars[index + 1]);
                index += 2) {
            squares[count++] = indexOf(chars[index], chars[index + 1]);
        }
        moves.addSquares(squares, count, line);
        moveTo(windowStart + index);
    }

    /**
     * Steps over more moves as PGN nearly always has them, {@code d6 2. c3 d3}, which is far quicker than token by token.
     * Returns whether there was a number among them.
     *
     * @param tagged whether they are sure to be a game, so that a line may end among them
     */
    public boolean takeNumberedSquares(WrittenMoves.Builder moves, boolean tagged) {
        char[] chars = window;
        int index = at - windowStart;
        int count = 0;
        boolean numbered = false;
        byte[] squares = new byte[MOST_AT_ONCE];
        while (count < squares.length && index < chars.length - "\n12. f5 2".length()) {
            boolean down = chars[index] != ' ';
            int square = index + 1;
            // A second "1." is the next game's.
            int digits = !isDigit(chars[square]) ? 0 : isDigit(chars[square + 1]) ? 2 : chars[square] == '1' ? -1 : 1;
            if (digits > 0 && chars[square + digits] == '.' && chars[square + digits + 1] == ' ') {
                square += digits + 2;
            } else if (down && !(chars[square + 2] == ' ' && isDigit(chars[square + 3]))) {
                break;
            }
            if (!isSquare(chars[square], chars[square + 1]) || (down && (!tagged || chars[index] != '\n'))) {
                break;
            } else if (down) {
                moves.addSquares(squares, count, line++);
                count = 0;
            }
            numbered |= digits > 0;
            squares[count++] = indexOf(chars[square], chars[square + 1]);
            index = square + 2;
        }
        moves.addSquares(squares, count, line);
        moveTo(windowStart + index);
        return numbered;
    }

    private static byte indexOf(char column, char row) {
        return (byte) (8 * (row - '1') + (column | ' ') - 'a');
    }

    /** Steps over a square or a pass, if one stands here. */
    public @Nullable Move takeMove() {
        char first = peek();
        char second = peek(1);
        if (isSquare(first, second)) {
            moveTo(at + 2);
            return Move.at(squareOf(first, second));
        }
        return (first | ' ') == 'p' || first == '-' || first == '@' || first == 'パ' ? takePass() : null;
    }

    private @Nullable Move takePass() {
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
    public static @Nullable Move moveIn(String text) {
        if (text.length() == 2 && isSquare(text.charAt(0), text.charAt(1))) {
            return Move.at(squareOf(text.charAt(0), text.charAt(1)));
        }
        Cursor cursor = new Cursor(Text.strip(text));
        Move move = cursor.peek(1) == '\n' && cursor.take('-') ? Move.PASS : cursor.takeMove();
        return cursor.atEnd() ? move : null;
    }

    public static boolean isSquare(char column, char row) {
        return (((row - '1') | ((column | ' ') - 'a')) & ~7) == 0;
    }

    public static boolean isLetter(char c) {
        return (c | ' ') >= 'a' && (c | ' ') <= 'z';
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
