package games.referee.reversi.notation;

import games.referee.reversi.GameRecord;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Bare moves, {@code f5d6c3} or {@code F5 D6, C3}, perhaps followed by the result. */
public final class Transcript {
    static final String MOVE = "a move is a square from a1 to h8, or pass";
    static final Pattern OPENING =
            Pattern.compile("\"?(?:[a-h][1-8]|pass\\b|p[as](?![a-z]{2})|--[^-])", Pattern.CASE_INSENSITIVE);

    /** What a person or a spreadsheet puts between moves and columns. */
    private static final String SEPARATORS = ",;\"";

    private Transcript() {}

    /** Reads moves that come one to a string. */
    public static GameRecord readMoves(List<String> squares) {
        Entry entry = new Entry(null);
        for (int index = 0; index < squares.size(); index++) {
            Cursor cursor = new Cursor(Text.strip(squares.get(index)));
            Optional<Move> move = cursor.takeMove();
            if (move.isEmpty() || !cursor.atEnd()) {
                throw new UnreadableException(
                        "Item " + (index + 1) + " is " + Text.quote(squares.get(index)) + "; " + MOVE + ".");
            }
            entry.add(move.get());
        }
        return entry.toRecord();
    }

    /** Reads one game, over however many lines. */
    static GameRecord readGame(String text) {
        Cursor cursor = new Cursor(text);
        Entry entry = new Entry(null);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            if (readLine(cursor, entry)) {
                cursor.skipBlanks();
                if (!cursor.atEnd()) {
                    entry.fail(() -> cursor.found() + " after the result; replay takes one game, and audit many.");
                }
                break;
            }
        }
        return entry.toRecord();
    }

    /** Reads a game from each line that is not blank. */
    static void read(String text, Consumer<Entry> games) {
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            skipSeparators(cursor);
            if (!cursor.atLineEnd()) {
                Entry entry = new Entry(cursor.line());
                readLine(cursor, entry);
                games.accept(entry);
            }
        }
    }

    /** Returns whether the line ended with a result. */
    private static boolean readLine(Cursor cursor, Entry entry) {
        skipSeparators(cursor);
        for (Optional<Move> move = cursor.takeMove(); move.isPresent(); move = cursor.takeMove()) {
            entry.add(move.get());
            skipSeparators(cursor);
        }
        Optional<Result> result = entry.moveCount() == 0 ? Optional.empty() : cursor.takeResult();
        result.ifPresent(entry::add);
        skipSeparators(cursor);
        if (!cursor.atLineEnd()) {
            entry.fail(() -> result.isPresent()
                    ? cursor.found() + " after the result, which ends a line. " + Text.LOST_LINE_ENDS
                    : cursor.found() + " after " + entry.moveCount() + " moves; " + MOVE
                            + ", and a result is like 40-24.");
            cursor.skipRestOfLine();
        }
        return result.isPresent();
    }

    private static void skipSeparators(Cursor cursor) {
        while (!cursor.atLineEnd() && (Text.isBlank(cursor.peek()) || SEPARATORS.indexOf(cursor.peek()) >= 0)) {
            cursor.next();
        }
    }
}
