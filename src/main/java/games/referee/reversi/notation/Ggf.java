package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The Generic Game Format: {@code (;GM[Othello]RE[+4.000]BO[8 … *]B[d3//0.01]W[PA];)}. */
final class Ggf {
    /** A line may begin with the number of games on it. */
    static final Pattern OPENING = Pattern.compile("(?:\\d{1,9}+\\s{0,9}+)?\\(;");

    private static final Pattern NEXT_GAME = Pattern.compile("\\(;\\s{0,9}+[A-Za-z]{2}\\[");
    private static final Pattern PROPERTY = Pattern.compile("([A-Za-z]{1,9})\\[");
    private static final Pattern MARGIN = Pattern.compile("[-+]?\\d{1,3}(?:\\.\\d{1,9})?");
    private static final Pattern NOT_PLAYED_OUT = Pattern.compile("\\??|.{0,20}:[rts]", Pattern.CASE_INSENSITIVE);

    private final Cursor cursor;
    private final Entry entry;

    private Ggf(Cursor cursor) {
        this.cursor = cursor;
        this.entry = new Entry(cursor.line());
    }

    static void read(String text, Consumer<Entry> games) {
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            Ggf game = new Ggf(cursor);
            game.readGame();
            games.accept(game.entry);
        }
    }

    private void readGame() {
        if (cursor.take(OPENING).isEmpty()) {
            entry.fail(() -> cursor.found() + "; a GGF game starts with '(;'.");
            while (!cursor.atEnd() && !atNextGame()) {
                cursor.next();
            }
            return;
        }
        for (cursor.skipBlanks(); !cursor.take(";)"); cursor.skipBlanks()) {
            if (cursor.atEnd() || atNextGame()) {
                entry.fail(() -> "The game is cut short: it stops after " + entry.moveCount()
                        + " moves, without its closing ';)'.");
                return;
            }
            cursor.take(PROPERTY).ifPresentOrElse(name -> readProperty(name.group(1)), this::skipStray);
        }
    }

    private void skipStray() {
        String found = cursor.found();
        cursor.next();
        entry.fail(() -> found + "; the game is cut short, or this should be a property such as B[d3].");
    }

    private void readProperty(String name) {
        StringBuilder written = new StringBuilder();
        while (!cursor.take("]")) {
            if (cursor.atEnd() || atNextGame()) {
                return;
            }
            written.append(cursor.take("\\]") ? ']' : cursor.next());
        }
        String value = Text.strip(written.toString());
        switch (name.toUpperCase(Locale.ROOT)) {
            case "GM" -> checkGame(value);
            case "TY" -> checkSize(new Cursor(value));
            case "BO" -> readStart(value);
            case "PB" -> entry.name(Color.BLACK, value);
            case "PW" -> entry.name(Color.WHITE, value);
            case "RE" -> readResult(value);
            case "B" -> readMove(Color.BLACK, value);
            case "W" -> readMove(Color.WHITE, value);
            default -> {}
        }
    }

    private boolean atNextGame() {
        return cursor.peek() == '(' && cursor.sees(NEXT_GAME);
    }

    private void checkGame(String game) {
        if (!game.equalsIgnoreCase("Othello") && !game.equalsIgnoreCase("Reversi")) {
            entry.fail(() -> "GM says that this is a game of " + Text.quote(game) + "; only Othello can be judged.");
        }
    }

    /** The size is the first number in both the type, as in {@code s8r20}, and the board. */
    private void checkSize(Cursor value) {
        value.takeWhile(Character::isLetter);
        String size = value.takeWhile(Character::isDigit);
        if (!size.isEmpty() && !size.equals("8")) {
            entry.fail(() -> "The board size is " + Text.excerpt(size, 9) + "; only size 8 can be judged.");
        }
    }

    private void readStart(String value) {
        Cursor board = new Cursor(value);
        checkSize(board);
        entry.startFrom("BO", value.substring(board.index()));
    }

    private void readResult(String value) {
        if (MARGIN.matcher(value).matches()) {
            entry.add(new Result.BlackMargin(Double.parseDouble(value), value));
        } else if (!NOT_PLAYED_OUT.matcher(value).matches()) {
            entry.fail(
                    () -> "RE is " + Text.quote(value) + "; it must be black's margin, such as +4.000 or -64.000:r.");
        }
    }

    private void readMove(Color color, String value) {
        Cursor written = new Cursor(value);
        written.takeMove()
                .filter(move -> written.atEnd() || written.peek() == '/')
                .ifPresentOrElse(
                        move -> entry.add(move.by(color)),
                        () -> entry.fail(() -> "Found " + Text.quote(value) + " in line " + cursor.line() + " after "
                                + entry.moveCount() + " moves; " + Transcript.MOVE + "."));
    }
}
