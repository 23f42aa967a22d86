package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves in a row, perhaps each with its colour, and then perhaps a result and a remark. A line or a cell holds it. */
final class MoveText {
    private static final List<String> BLACK_MARKS = List.of("black", "●", "⚫", "黒", "b", "x");
    private static final List<String> WHITE_MARKS = List.of("white", "○", "⚪", "白", "w", "o");

    /** What opens a remark, whatever came before. */
    private static final String REMARKS = "#({&)]'`";

    private final Cursor cursor;
    private final Entry entry;
    private final int start;

    private MoveText(Cursor cursor, Entry entry) {
        this.cursor = cursor;
        this.entry = entry;
        this.start = cursor.index();
    }

    /** Reads from the cursor to the end of its text. */
    static void read(Cursor cursor, Entry entry) {
        skipSeparators(cursor);
        new MoveText(cursor, entry).read();
    }

    private void read() {
        // Colours count only where the first move has one. Elsewhere a lone b is a damaged move.
        boolean colored = takeColor(cursor) != null;
        cursor.moveTo(start);
        for (; !cursor.atEnd(); skipSeparators(cursor)) {
            Color color = colored ? takeColor(cursor) : null;
            Move move = cursor.takeMove();
            if (move != null) {
                entry.add(color == null ? move : move.by(color), cursor.line());
            } else if ("->/→".indexOf(cursor.peek()) >= 0 && (cursor.seesSquare(1) || cursor.seesSquare(2))) {
                cursor.next();
            } else if (!entry.isEmpty() && (takeResult() || takeRemark())) {
                return;
            } else {
                skipUnreadable();
            }
        }
    }

    /** Steps over what a person or a spreadsheet puts between moves. */
    static void skipSeparators(Cursor cursor) {
        while (!Cursor.isLetter(cursor.peek()) && !cursor.atEnd() && isSeparator(cursor.peek())) {
            cursor.next();
        }
    }

    private static boolean isSeparator(char c) {
        return Text.isBlank(c) || c == ',' || c == ';' || c == '"' || c == '|' || c == '、';
    }

    /** Steps over a colour or a sign, if a move follows it. */
    static @Nullable Color takeColor(Cursor cursor) {
        int start = cursor.index();
        if (cursor.seesSquare(0)) {
            return null;
        } else if ((cursor.peek() == '+' || cursor.peek() == '-')
                && (cursor.seesSquare(1) || (cursor.peek(1) | ' ') == 'p')) {
            return cursor.next() == '+' ? Color.BLACK : Color.WHITE;
        }
        Color color = takeAny(cursor, BLACK_MARKS) ? Color.BLACK : takeAny(cursor, WHITE_MARKS) ? Color.WHITE : null;
        boolean oneLetter = cursor.index() == start + 1 && Cursor.isLetter(cursor.peek(-1));
        for (int gap = 0; color != null && gap < 6 && " \t,:;.\"\uFE0F".indexOf(cursor.peek()) >= 0; gap++) {
            cursor.next();
        }
        int move = cursor.index();
        boolean marks = color != null && (cursor.sees("??") || cursor.takeMove() != null);
        // One letter before a long row of moves is a slip, or the side to move after a board.
        marks &= !(oneLetter && cursor.seesSquare(0));
        cursor.moveTo(marks ? move : start);
        return marks ? color : null;
    }

    private static boolean takeAny(Cursor cursor, List<String> words) {
        for (String word : words) {
            if (cursor.take(word)) {
                return true;
            }
        }
        return false;
    }

    private boolean takeResult() {
        int before = cursor.index();
        if (cursor.take(':') || cursor.take('=') || cursor.take('(') || cursor.take('[')) {
            cursor.skipBlanksInLine();
        }
        // A digit that sticks to a square is a slip, and no winner.
        boolean setOff = !Cursor.isDigit(cursor.peek(-1)) && !Cursor.isLetter(cursor.peek(-1));
        Result result = setOff ? Results.takeAny(cursor) : Results.takeScore(cursor);
        int end = cursor.index();
        skipSeparators(cursor);
        boolean amidMoves = cursor.seesSquare(0) && cursor.index() > end && !(result instanceof Result.Exact);
        if (result == null || amidMoves) {
            cursor.moveTo(before);
            return false;
        }
        entry.add(result);
        Cursor.Spot spot = cursor.spot();
        boolean square = cursor.seesSquare(0);
        if (square || (!cursor.atEnd() && Prose.holdsGame(cursor.takeLine()))) {
            boolean runTogether = square && spot.at() == end;
            entry.fail(
                    Fault.Kind.SYNTAX,
                    spot.line(),
                    () -> spot + " after the result, which ends a game."
                            + (runTogether ? " " + Text.LOST_LINE_ENDS : ""));
        }
        return true;
    }

    /** Other text may follow where it cannot be a damaged move. It is asked once, at the first that is no move. */
    private boolean takeRemark() {
        if (!entry.isReadable()) {
            return false;
        }
        Cursor.Spot spot = cursor.spot();
        char first = cursor.peek();
        boolean afterOneWord = entry.moveCount() >= 3 && spot.at() <= start + 2 * entry.moveCount() + 2;
        boolean setOff = !Character.isLetterOrDigit(cursor.peek(-1));
        boolean sign = REMARKS.indexOf(first) >= 0
                || Character.isSurrogate(first)
                || ((first == '.' || first == '!' || first == '*') && Text.isBlank(cursor.peek(1)));
        boolean word = cursor.skipLetters() >= 3 || first > 0x7F || (first == '-' && cursor.peek(1) == ' ');
        cursor.backTo(spot);
        String rest = cursor.takeLine();
        boolean fits = (sign && rest.length() != 2)
                || (setOff
                        && ((word && afterOneWord && !Prose.namesASquare(rest))
                                || (entry.play().isFinished() && !Cursor.isDigit(first))));
        if (fits && cursor.atEnd() && !Prose.holdsGame(rest.substring(sign ? 1 : 0))) {
            readResultIn(rest);
            return true;
        }
        cursor.backTo(spot);
        return false;
    }

    /** In a sentence the winner's discs may come first, so a score counts only alone or when called the result. */
    private void readResultIn(String remark) {
        int colon = remark.indexOf(':');
        boolean labelled = colon > 0 && Labels.roleOf(remark.substring(0, colon)) == Labels.Role.RESULT;
        Results.read(labelled ? remark.substring(colon + 1) : remark).ifPresent(entry::add);
    }

    /** Steps to where the moves go on. Every two signs of a run such as {@code x9??} stand for one. */
    private void skipUnreadable() {
        Cursor.Spot spot = cursor.spot();
        boolean word = true;
        do {
            word &= Character.isLetter(cursor.next());
        } while (!cursor.atEnd()
                && !cursor.seesSquare(0)
                && !Text.isBlank(cursor.peek())
                && ",;\"|".indexOf(cursor.peek()) < 0);
        int count = word ? 1 : Math.min(60, Math.max(1, (cursor.index() - spot.at()) / 2));
        for (int move = 0; move < count; move++) {
            entry.addUnreadable(spot);
        }
    }
}
