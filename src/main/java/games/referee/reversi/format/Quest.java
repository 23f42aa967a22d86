package games.referee.reversi.format;

import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import org.jspecify.annotations.Nullable;

/** Othello Quest's JSON: {@code {"players": [{"name": …}, …], "position": {"moves": [{"m": "f5"}, …]}}}. */
final class Quest implements TextFormat {

    /** Each line that is cut off nests the next ones deeper, so this bounds how often a line is looked at. */
    private static final int DEEPEST = 12;

    /** How far the first game's position may be from its start. */
    private static final int NEAR = 8192;

    /** An object that is shorter holds no move, and is seldom worth a parser. */
    private static final int SHORTEST_GAME = 30;

    private final String text;

    /** Where the first object may start. From there on, each is taken for a game. */
    private final int first;

    private boolean inArray;

    Quest(String text, @Nullable Format from) {
        this.text = text;
        this.first = from == Format.QUEST ? 0 : text.indexOf("\"position\"") - NEAR;
    }

    @Override
    public @Nullable Draft take(Cursor cursor) {
        if ((cursor.peek() != '{' && cursor.peek() != '[')
                || cursor.index() < first
                || !cursor.sees(TextFormat.JSON_OBJECT, 64)) {
            return null;
        }
        inArray |= cursor.take('[');
        cursor.skipBlanks();
        Draft game = new Draft(Format.QUEST, cursor.line());
        int start = cursor.index();
        int end = endOfObject(start);
        if (end < 0) {
            skipBroken(cursor);
        }
        while (cursor.index() < end) {
            cursor.skipInLineTo(text.charAt(end - 1));
            cursor.next();
        }
        String object = cursor.since(start);
        if (object.length() >= SHORTEST_GAME || (end >= 0 && object.contains("moves"))) {
            new QuestGame(game).read(object, start, cursor.line());
        } else if (end < 0) {
            failBroken(game, cursor.line());
        } else {
            failWithoutMoves(game);
        }
        skipPunctuation(cursor, game);
        return game.end();
    }

    /** The index after the bracket that closes the one here, or -1. */
    private int endOfObject(int start) {
        int depth = 0;
        boolean inString = false;
        for (int at = start; at < text.length() && depth <= DEEPEST; at++) {
            char c = text.charAt(at);
            if (c == '"') {
                inString = !inString;
            } else if (inString && c < ' ') {
                break;
            } else if (inString) {
                at += c == '\\' ? 1 : 0;
            } else if (c == '{' || c == '[') {
                depth++;
            } else if ((c == '}' || c == ']') && --depth == 0) {
                return at + 1;
            }
        }
        return -1;
    }

    /** An object that is never closed ends before the next line that is indented no further than its own. */
    private static void skipBroken(Cursor cursor) {
        int indent = indentOf(cursor);
        Cursor.Spot end;
        do {
            cursor.takeLine();
            end = cursor.spot();
            cursor.skipBlanks();
        } while (!cursor.atEnd() && (indentOf(cursor) > indent || "\"}]".indexOf(cursor.peek()) >= 0));
        cursor.backTo(end);
    }

    private static int indentOf(Cursor cursor) {
        int indent = 0;
        while (indent < 16 && (cursor.peek(-1 - indent) == ' ' || cursor.peek(-1 - indent) == '\t')) {
            indent++;
        }
        return indent;
    }

    private void skipPunctuation(Cursor cursor, Draft game) {
        Cursor.Spot end = cursor.spot();
        cursor.skipBlanks();
        if (cursor.take(',')) {
            end = cursor.spot();
            cursor.skipBlanks();
        }
        if (cursor.take(']')) {
            inArray = false;
            return;
        } else if (inArray && cursor.atEnd() && game.isReadable()) {
            game.fail(Flaw.Kind.CUT_SHORT, end.line(), () -> "The list of games is cut short after this one.");
        }
        cursor.backTo(end);
    }

    static void failWithoutMoves(Draft game) {
        game.fail(
                Flaw.Kind.SYNTAX,
                game.line(),
                () -> "This object has no position.moves, as a game of Othello Quest has.");
    }

    static void failBroken(Draft game, int line) {
        game.fail(
                Flaw.Kind.CUT_SHORT, line, () -> "The game is cut short, or its JSON is broken in line " + line + ".");
    }
}
