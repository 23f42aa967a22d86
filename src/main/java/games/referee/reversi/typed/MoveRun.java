package games.referee.reversi.typed;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.typed.Token.Kind;
import games.referee.text.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves in one word: {@code f5d6c3}, {@code f5-d6-c3} or {@code +f5-d6+c3}. */
final class MoveRun {
    private static final long OPENINGS = Board.START.movesOf(Color.BLACK);

    /** So many letters, each with a digit, are no accident. */
    private static final int TELLING_PAIRS = 4;

    private static final Pattern STARTS_AS_A_MOVE = Pattern.compile("(?:[-+]|p[as]|--)?[a-h][1-8]");

    private MoveRun() {}

    /** Which kind of moves a word is, or null if it is none. Where a move is {@code due}, one square among its pairs will do. */
    static @Nullable Kind kindOf(String word, boolean due) {
        int squares = 0;
        int pairs = 0;
        for (int at = 1; at < word.length(); at++) {
            squares += Cursor.isSquare(word.charAt(at - 1), word.charAt(at)) ? 1 : 0;
            pairs += Cursor.isLetter(word.charAt(at - 1)) && Cursor.isDigit(word.charAt(at)) ? 1 : 0;
        }
        if (word.length() <= 2) {
            return squares == 1 ? Kind.SQUARE : pairs == 1 || word.contains("?") ? Kind.SLIP : null;
        }
        boolean mostly = (squares > (due && pairs > 1 ? 0 : 1) || pairs >= TELLING_PAIRS) && 4 * pairs >= word.length();
        if (mostly || squares > 2 * TELLING_PAIRS) {
            return Kind.RUN;
        }
        boolean startsAsOne = word.startsWith("??")
                || (squares > 0
                        && (word.length() <= 6 || opens(word, 0))
                        && STARTS_AS_A_MOVE.matcher(word).lookingAt());
        return startsAsOne ? Kind.RUN : null;
    }

    static boolean namesASquare(String text) {
        for (int at = 1; at < text.length(); at++) {
            if (Cursor.isSquare(text.charAt(at - 1), text.charAt(at))
                    && (at == 1 || !Cursor.isLetter(text.charAt(at - 2)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether one of the four first moves stands at this index. */
    static boolean opens(String text, int at) {
        return opens(Cursor.moveIn(text.substring(at, Math.min(text.length(), at + 2))));
    }

    static boolean opens(@Nullable Move move) {
        return move != null && move.square() != null && (move.square().bit() & OPENINGS) != 0;
    }

    /** Reads from the cursor up to an index. A dash is white's sign only where the first move has a sign. */
    static void read(Cursor cursor, int end, Draft game) {
        boolean signed = (cursor.peek() == '+' || cursor.peek() == '-') && cursor.peek(1) != '-';
        while (cursor.index() < end) {
            Color color = !signed || cursor.sees("--")
                    ? null
                    : cursor.take('+') ? Color.BLACK : cursor.take('-') ? Color.WHITE : null;
            Move move = cursor.takeMove();
            Result result = move != null || game.isEmpty() ? null : ResultText.takeScore(cursor);
            if (move != null) {
                game.add(color == null ? move : move.by(color), cursor.line());
            } else if (result != null) {
                endWith(result, cursor, end, game);
            } else if (Text.isBlank(cursor.peek())
                    || ("->/→,".indexOf(cursor.peek()) >= 0 && (cursor.seesSquare(1) || cursor.seesSquare(2)))) {
                cursor.next();
            } else if (cursor.index() < end) {
                skipUnreadable(cursor, end, game);
            }
        }
    }

    private static void endWith(Result result, Cursor cursor, int end, Draft game) {
        game.add(result);
        Cursor.Spot spot = cursor.spot();
        if (spot.at() < end) {
            game.fail(Flaw.Kind.RUN_TOGETHER, spot.line(), () -> spot + " after the result, which ends a game.");
            cursor.moveTo(end);
        }
        game.end();
    }

    /** Steps to where the moves go on. Every two signs of a stretch such as {@code x9??} stand for one. */
    private static void skipUnreadable(Cursor cursor, int end, Draft game) {
        Cursor.Spot spot = cursor.spot();
        boolean word = true;
        do {
            word &= Character.isLetter(cursor.next());
        } while (cursor.index() < end && !cursor.seesSquare(0));
        for (int left = word ? 1 : Math.min(60, Math.max(1, (cursor.index() - spot.at()) / 2)); left > 0; left--) {
            game.addUnreadable(spot);
        }
    }
}
