package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.text.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What GGF and SGF share: games that open with {@code (;}, made of properties such as {@code B[f5]}. */
final class Brackets {
    private Brackets() {}

    /** Reads the game that opens at the cursor. */
    interface GameReader {
        Entry read(Cursor cursor);
    }

    /** A line may begin with the number of games on it. */
    static boolean takeOpening(Cursor cursor) {
        Cursor.Spot spot = cursor.spot();
        cursor.takeNumber(9);
        cursor.skipBlanksInLine();
        boolean bracket = cursor.take('(');
        for (int blanks = 0; bracket && blanks < 9 && !cursor.atEnd() && Text.isBlank(cursor.peek()); blanks++) {
            cursor.next();
        }
        if (bracket && cursor.take(';')) {
            return true;
        }
        cursor.backTo(spot);
        return false;
    }

    static void read(String text, Sink sink, String format, GameReader games) {
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            Cursor.Spot spot = cursor.spot();
            if (takeOpening(cursor)) {
                sink.accept(games.read(cursor));
                continue;
            }
            do {
                cursor.next();
            } while (!cursor.atLineEnd() && !atNextGame(cursor));
            String stray = cursor.since(spot.at());
            if (stray.contains("B[") || stray.contains("W[") || Prose.holdsGame(stray)) {
                Entry headless = new Entry(spot.line());
                headless.fail(
                        Fault.Kind.SYNTAX, spot.line(), () -> spot + "; a game in " + format + " starts with '(;'.");
                sink.accept(headless);
                while (!cursor.atEnd() && !atNextGame(cursor)) {
                    cursor.next();
                }
            } else if (cursor.atLineEnd()) {
                sink.skipLines(1);
            }
        }
    }

    /** Whether {@code (;} and a property of two letters stand here. */
    static boolean atNextGame(Cursor cursor) {
        if (cursor.peek() != '(' || cursor.peek(1) != ';') {
            return false;
        }
        int name = 2;
        while (name < 11 && Text.isBlank(cursor.peek(name))) {
            name++;
        }
        return Cursor.isLetter(cursor.peek(name))
                && Cursor.isLetter(cursor.peek(name + 1))
                && cursor.peek(name + 2) == '[';
    }

    /** Takes the plain moves that stand here, which spares most of a file the general way of reading a property. */
    static void takeMoves(Cursor cursor, Entry entry) {
        for (Move move = cursor.takeMoveProperty(); move != null; move = cursor.takeMoveProperty()) {
            entry.add(move, cursor.line());
            if (cursor.peek() == ';' && cursor.peek(1) != ')') {
                cursor.take(';');
            }
        }
    }

    /** Steps over a property's name and returns it in capitals, or steps over whatever else stands here. */
    static @Nullable String takeName(Cursor cursor, Entry entry) {

        Cursor.Spot spot = cursor.spot();
        boolean named = cursor.skipLetters() > 0;
        String name = cursor.since(spot.at());
        cursor.skipBlanks();
        if (named && cursor.peek() == '[') {
            return name.toUpperCase(Locale.ROOT);
        }
        entry.fail(
                Fault.Kind.SYNTAX,
                spot.line(),
                () -> spot + "; the game is cut short, or this should be a property such as B[d3].");
        if (!named) {
            do {
                cursor.next();
            } while (!cursor.atEnd() && !Cursor.isLetter(cursor.peek()) && ";()".indexOf(cursor.peek()) < 0);
        }
        return null;
    }

    /**
     * Steps over a value in its brackets, and returns it; or null if it is never closed.
     *
     * @param sgf whether a backslash escapes any character, and a value may hold anything but a line that opens a game
     */
    static @Nullable String takeValue(Cursor cursor, boolean sgf) {
        cursor.next();
        int start = cursor.index();
        boolean escapes = false;
        // A full-width bracket in a name does not close it.
        while (cursor.peek() != ']' || !cursor.isWrittenPlainly()) {
            if (cursor.atEnd() || (atNextGame(cursor) && (!sgf || cursor.atLineStart()))) {
                return null;
            }
            boolean backslash = cursor.peek() == '\\' && cursor.isWrittenPlainly();
            cursor.next();
            if (backslash && !cursor.atEnd() && (sgf || cursor.peek() == ']')) {
                escapes = true;
                cursor.next();
            }
        }
        String value = cursor.since(start);
        cursor.next();
        return Text.strip(escapes ? unescaped(value, sgf ? "]\\:[" : "]") : value);
    }

    /** Drops the backslash before each of these characters. */
    static String unescaped(String value, String escaped) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < value.length(); at++) {
            boolean escape =
                    value.charAt(at) == '\\' && at + 1 < value.length() && escaped.indexOf(value.charAt(at + 1)) >= 0;
            plain.append(value.charAt(escape ? ++at : at));
        }
        return plain.toString();
    }

    static void addMove(Entry entry, @Nullable Move move, Color color, String value, int line) {
        int before = entry.moveCount();
        if (move == null) {
            entry.addUnreadable(
                    line,
                    () -> "Found " + Text.quote(value) + " in line " + line + " after " + Cursor.moves(before) + "; "
                            + Cursor.MOVE + ".");
        } else {
            entry.add(move.by(color), line);
        }
    }

    static void checkSize(Entry entry, String size, int line) {
        if (!size.isEmpty() && !size.equals("8") && !size.equals("8:8")) {
            entry.fail(
                    Fault.Kind.OTHER_GAME,
                    line,
                    () -> "The board size is " + Text.excerpt(size, 9) + "; only size 8 can be judged.");
        }
    }

    static void checkGame(Entry entry, String game, int line) {
        if (!game.equalsIgnoreCase("Othello") && !game.equalsIgnoreCase("Reversi") && !game.equals("2")) {
            entry.fail(
                    Fault.Kind.OTHER_GAME,
                    line,
                    () -> "GM says that this is a game of " + Text.quote(game)
                            + "; only Othello, in SGF GM[2], can be judged.");
        }
    }

    static void failCutShort(Entry entry, int line, String closing) {
        int moves = entry.moveCount();
        entry.fail(
                Fault.Kind.CUT_SHORT,
                line,
                () -> "The game is cut short: it stops after " + moves + " moves, without its closing '" + closing
                        + "'.");
    }
}
