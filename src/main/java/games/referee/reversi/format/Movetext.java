package games.referee.reversi.format;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.text.Text;
import java.util.regex.Pattern;

/** The numbered moves of a PGN game. They end at a result, or at the first line that does not go on with them. */
final class Movetext {
    private static final Pattern WITHOUT_POINTS =
            Pattern.compile("(?i)1\\s++[a-h][1-8]\\s++(?:[a-h][1-8]\\s++)?[23]\\s++[a-h][1-8]");

    /** The rest of a line, if it has no move and does not start with a damaged one. {@code Result: 37-27} is such. */
    private static final Pattern REMARK = Pattern.compile(
            "(?m)(?![a-z]\\w?\\b|[A-Z]\\d\\b|\\d\\b(?! \\p{L}))(?:(?!\\b[a-h][1-8]|[A-H][1-8]\\W*+[A-H][1-8])\\V)*+$");

    /** A line whose first move is damaged, and whose next number shows that it goes on; or one that is cut off in a number. */
    private static final Pattern DAMAGED_START =
            Pattern.compile("(?i)(?:\\S{1,6} ){1,3}(?!1\\.)\\d\\d?\\. [a-h][1-8]\\b|\\d\\d\\z");

    private final Cursor cursor;
    private final Draft game;
    private final boolean tagged;
    private boolean numbered;
    private boolean expectsMove = true;
    // Where the moves start and end, once there are any.
    private int first = -1;
    private int last = -1;

    Movetext(Cursor cursor, Draft game, boolean tagged) {
        this.cursor = cursor;
        this.game = game;
        this.tagged = tagged;
    }

    static boolean opensAt(Cursor cursor) {
        if (cursor.peek(1) != '.') {
            return (cursor.seesSquare(2) || cursor.seesSquare(3)) && cursor.sees(WITHOUT_POINTS, 40);
        }
        Cursor.Spot spot = cursor.spot();
        cursor.take("1.");
        cursor.skipBlanks();
        boolean opens = cursor.peek() == '{' || takeTurn(cursor);
        cursor.backTo(spot);
        return opens;
    }

    /** Steps over what one number counts: a move or two, sound or damaged, which no third and no word follows. */
    private static boolean takeTurn(Cursor cursor) {
        int start = cursor.index();
        for (int moves = 0, steps = 0; steps < 64; steps++) {
            boolean pair = Cursor.isLetter(cursor.peek()) && Cursor.isDigit(cursor.peek(1));
            if (pair && ++moves <= 2) {
                cursor.moveTo(cursor.index() + 2);
            } else if (!cursor.atLineEnd()
                    && (Text.isBlank(cursor.peek())
                            || "!?,".indexOf(cursor.peek()) >= 0
                            || (cursor.peek() == '-' && !Cursor.isDigit(cursor.peek(1))))) {
                cursor.next();
            } else if (pair || cursor.takeMove() == null) {
                break;
            }
        }
        return cursor.index() > start
                && (cursor.atLineEnd() || Cursor.isDigit(cursor.peek()) || "{(*$;½".indexOf(cursor.peek()) >= 0);
    }

    void read() {
        readMoves();
        if (last >= 0) {
            game.movesAt(first, last);
        }
    }

    private void readMoves() {
        Cursor.Spot end = cursor.spot();
        for (; !cursor.atEnd() && goesOn(cursor.line() - end.line()); cursor.skipBlanks()) {
            int start = cursor.index();
            Move move = cursor.takeMove();
            if (move != null || takeDash()) {
                game.add(requireNonNullElse(move, Move.PASS), cursor.line());
                expectsMove = false;
                numbered |= cursor.takeNumberedSquares(game.moves(), tagged);
                last = cursor.index();
            } else if (takeResult()) {
                skipAfterword();
                return;
            } else if (takeNumber()) {
                expectsMove = true;
                numbered = true;
            } else if (!takeComment(cursor, game) && !takeAnnotation()) {
                boolean glued = Cursor.isDigit(cursor.peek(-1)) && Character.isLetterOrDigit(cursor.peek());
                if (!game.isEmpty() && !glued && (!tagged || Character.isLetter(cursor.peek())) && atRemark()) {
                    break;
                }
                game.addUnreadable(cursor.spot());
                do {
                    cursor.next();
                } while (!Text.isBlank(cursor.peek()) && !cursor.seesSquare(0));
                expectsMove = false;
                last = cursor.index();
            }
            first = first < 0 && (numbered || last >= 0) ? start : first;
            end = cursor.spot();
        }
        if (expectsMove && (numbered || cursor.atEnd())) {
            game.fail(
                    Flaw.Kind.CUT_SHORT,
                    end.line(),
                    () -> "The game is cut short: " + (cursor.atEnd() ? "the file" : "it") + " ends after "
                            + game.moveCount() + " moves, where another is due.");
        }
        cursor.backTo(end);
    }

    private boolean goesOn(int linesDown) {
        char next = cursor.peek();
        if ((next == '[' && (linesDown > 0 || Pgn.atTag(cursor))) || atOtherFormat(cursor)) {
            return false;
        } else if (game.isEmpty()) {
            return true;
        } else if (next == '1' && isNumberOne()) {
            return false;
        } else if (linesDown == 0) {
            return tagged || next != ';' || !atRemark();
        }
        Cursor.Spot spot = cursor.spot();
        boolean goesOn;
        if (takeNumber()) {
            cursor.skipBlanks();
            goesOn = tagged || cursor.atEnd() || cursor.peek() == '{' || takeTurn(cursor);
        } else if (ResultText.takeScore(cursor) != null) {
            // Without tags, a result on a line of its own may head the next game.
            goesOn = tagged && cursor.peek() != '-';
        } else {
            goesOn = "{(;%$".indexOf(next) >= 0
                    || (next == '*' && Text.isLineEnd(cursor.peek(1)))
                    || ((expectsMove || linesDown == 1 || tagged) && !cursor.sees("---") && takeTurn(cursor))
                    || (!numbered && linesDown == 1 && cursor.seesSquare(0));
        }
        cursor.backTo(spot);
        return goesOn || (linesDown == 1 && cursor.sees(DAMAGED_START, 32));
    }

    private boolean atRemark() {
        return cursor.sees(REMARK, 300);
    }

    private static boolean atOtherFormat(Cursor cursor) {
        return Brackets.openingAt(cursor) > 0 || (cursor.peek() == '{' && cursor.sees(TextFormat.JSON_OBJECT, 64));
    }

    /** The first move of another game, where this one has no result to end it. */
    private boolean isNumberOne() {
        return cursor.peek(1) == '.'
                ? cursor.peek(2) != '.'
                : cursor.peek(1) == ' ' && (cursor.peek(2) == '(' || (cursor.seesSquare(2) && game.moveCount() > 1));
    }

    /** Zebra writes a pass so. */
    private boolean takeDash() {
        return cursor.peek() == '-' && Text.isBlank(cursor.peek(1)) && cursor.take('-');
    }

    private boolean takeResult() {
        int start = cursor.index();
        Result result = ResultText.takeScore(cursor);
        if (result != null && cursor.peek() == '-') {
            // It is a date.
            cursor.moveTo(start);
            return false;
        } else if (result != null) {
            game.add(result);
        } else if (!cursor.take('*')) {
            return false;
        }
        game.resultAt(Places.Part.WHOLE, new Place.Span(start, cursor.index()));
        return true;
    }

    /** A comment after the result is still this game's. */
    private void skipAfterword() {
        game.end();
        Cursor.Spot end;
        do {
            end = cursor.spot();
            cursor.skipBlanks();
        } while ((tagged || cursor.peek() == '{') && takeComment(cursor, game));
        cursor.backTo(end);
    }

    /** The points after a number may be left out, but then a move has to follow. */
    private boolean takeNumber() {
        Cursor.Spot spot = cursor.spot();
        boolean glued = Cursor.isDigit(cursor.peek(-1));
        if (cursor.takeNumber(3) < 0) {
            return false;
        }
        Cursor.Spot end = cursor.spot();
        cursor.skipOneBlank();
        boolean points = false;
        while (cursor.take('.') || cursor.take('…')) {
            points = true;
        }
        if (points && !Cursor.isDigit(cursor.peek())) {
            return true;
        }
        cursor.skipBlanks();
        boolean counts = !glued && cursor.index() > end.at() && cursor.takeMove() != null;
        cursor.backTo(counts ? end : spot);
        return counts;
    }

    private boolean takeAnnotation() {
        if (cursor.peek() == '$' && Cursor.isDigit(cursor.peek(1))) {
            cursor.next();
            cursor.takeNumber(9);
            return true;
        }
        return cursor.take('!') || cursor.take('?') || cursor.take(',') || cursor.take("...");
    }

    static void skipComments(Cursor cursor, Draft game) {
        do {
            cursor.skipBlanks();
        } while (takeComment(cursor, game));
    }

    /** Steps over a comment or a variation. */
    private static boolean takeComment(Cursor cursor, Draft game) {
        if (cursor.peek() == ';' || cursor.peek() == '%') {
            cursor.takeLine();
            return true;
        } else if ((cursor.peek() != '{' && cursor.peek() != '(') || atOtherFormat(cursor)) {
            return false;
        }
        int line = cursor.line();
        boolean inComment = false;
        int variations = 0;
        do {
            // One that is never closed must not swallow the games after it.
            if (cursor.atEnd() || (cursor.peek() == '[' && cursor.line() > line && Pgn.atTag(cursor))) {
                game.fail(
                        Flaw.Kind.CUT_SHORT,
                        line,
                        () -> "The game is cut short: the comment or variation that opens in line " + line
                                + " is never closed.");
                break;
            }
            char c = cursor.next();
            inComment = inComment ? c != '}' : c == '{';
            variations += inComment ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
        } while (inComment || variations > 0);
        return true;
    }
}
