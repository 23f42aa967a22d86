package games.referee.reversi.reading;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.text.Text;
import org.jspecify.annotations.Nullable;

/** Moves within one line or cell: {@code f5d6c3}, {@code 1. F5 D6, 2. C3}, {@code Black f5} or {@code +f5-d6}. */
public final class MoveRun {
    private static final String BETWEEN = ",;|/>→.!\"";
    /** A word among moves that is no longer is a damaged move. */
    private static final int LONGEST_SLIP = 3;

    private static final int LONGEST_WORD = 120;

    private MoveRun() {}

    /** Adds the moves that start at the cursor to a game, and stops after the last. */
    public static void take(Cursor cursor, Draft game) {
        // A dash is white's sign only where the first move has a sign.
        boolean signed = (cursor.peek() == '+' || cursor.peek() == '-') && cursor.seesSquare(1);
        int start = cursor.index();
        int end = start;
        while (takeOne(cursor, game, signed, end > start, cursor.index() == end)) {
            end = cursor.index();
            skipBetween(cursor, signed);
        }
        cursor.moveTo(end);
    }

    private static boolean takeOne(Cursor cursor, Draft game, boolean signed, boolean afterAMove, boolean glued) {
        if (cursor.seesSquare(0)) {
            cursor.takeSquares(game.moves());
            return true;
        } else if (cursor.atLineEnd()) {
            return false;
        }
        int start = cursor.index();
        Color color = takeColor(cursor, signed);
        Move move = cursor.takeMove();
        if (move != null && (color == null || signed || !cursor.seesSquare(0))) {
            game.add(color == null ? move : move.by(color), cursor.line());
            return true;
        }
        cursor.moveTo(start);
        boolean score = ResultText.takeScore(cursor) != null;
        cursor.moveTo(start);
        return !score && takeSlip(cursor, game, afterAMove, afterAMove && glued);
    }

    private static @Nullable Color takeColor(Cursor cursor, boolean signed) {
        Color color = null;
        if (cursor.take('●')
                || cursor.take('⚫')
                || cursor.take("black")
                || (signed ? cursor.take('+') : cursor.take("b:"))) {
            color = Color.BLACK;
        } else if (cursor.take('○')
                || cursor.take('⚪')
                || cursor.take("white")
                || (signed ? !cursor.sees("--") && cursor.take('-') : cursor.take("w:"))) {
            color = Color.WHITE;
        }
        while (color != null && " \t:,\"".indexOf(cursor.peek()) >= 0) {
            cursor.next();
        }
        return color;
    }

    /** Steps over signs, blanks and a move's number. */
    private static void skipBetween(Cursor cursor, boolean signed) {
        int start = cursor.index();
        skipSigns(cursor, signed);
        int number = cursor.index();
        if (number > start && Cursor.isDigit(cursor.peek()) && cursor.takeNumber(3) >= 0) {
            int after = cursor.index();
            cursor.take(')');
            skipSigns(cursor, true);
            if (cursor.index() == after || cursor.atLineEnd() || Cursor.isDigit(cursor.peek())) {
                cursor.moveTo(number);
            }
        }
    }

    private static void skipSigns(Cursor cursor, boolean keepDashes) {
        for (char c = cursor.peek(); !cursor.atLineEnd() && !Cursor.isLetter(c); c = cursor.peek()) {
            boolean dash = c == '-' && !keepDashes && cursor.peek(1) != '-' && !Cursor.isDigit(cursor.peek(1));
            if (!dash && !Text.isBlank(c) && BETWEEN.indexOf(c) < 0) {
                return;
            }
            cursor.next();
        }
    }

    /** Steps over what stands in the place of a move, such as {@code x9} or {@code ??}. Every two signs are one move. */
    private static boolean takeSlip(Cursor cursor, Draft game, boolean afterAMove, boolean glued) {
        int length = 0;
        int letters = 0;
        int digits = 0;
        int marks = 0;
        for (char c = cursor.peek(); length < LONGEST_WORD && !cursor.seesSquare(length); c = cursor.peek(++length)) {
            boolean plain = Character.isLetterOrDigit(c) || c == '?';
            if (Text.isBlank(c) || (!plain && !glued)) {
                break;
            }
            letters += Cursor.isLetter(c) ? 1 : 0;
            digits += Cursor.isDigit(c) ? 1 : 0;
            marks += c == '?' ? 1 : 0;
        }
        boolean alone = cursor.peek(length) != '+' && !ResultText.isDash(cursor.peek(length));
        boolean slip = cursor.seesSquare(length)
                || marks == length
                || (glued && (Character.isLetterOrDigit(cursor.peek()) || cursor.peek() == '?'))
                || (length <= LONGEST_SLIP
                        && alone
                        && (marks > 0
                                || (letters > 0 && digits > 0)
                                || (afterAMove && letters > 0 && (length == 1 || cursor.seesSquare(length + 1)))));
        if (length == 0 || !slip) {
            return false;
        }
        Cursor.Spot spot = cursor.spot();
        for (int left = letters == length ? 1 : Math.max(1, length / 2); left > 0; left--) {
            game.addUnreadable(spot);
        }
        cursor.moveTo(cursor.index() + length);
        return true;
    }
}
