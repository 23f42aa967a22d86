package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Tags, then numbered moves: {@code [Result "34-30"] 1. f5 d6}. */
final class Pgn {
    private static final Pattern TAG_START = Pattern.compile("\\[\\h*+[A-Za-z]\\w*+\\h*+\"");
    private static final Pattern TAG = Pattern.compile("\\[\\h*+(\\w{1,255}+)\\h*+\"(.{0,1000}?)(?<!\\\\)\"\\h*+]");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}\\h?[.…]++");
    private static final Pattern FIRST_NUMBER = Pattern.compile("1\\.(?!\\.)");
    private static final Pattern ANNOTATION = Pattern.compile("[!?,]++|\\$\\d++");

    static final Pattern OPENING = Pattern.compile(TAG_START + "|(?:\\{[^}]{0,1000}+}\\s*+)?" + FIRST_NUMBER);

    private final Cursor cursor;
    private final Entry entry;
    private final Set<String> tags = new HashSet<>();

    private Pgn(Cursor cursor) {
        this.cursor = cursor;
        this.entry = new Entry(cursor.line());
    }

    static void read(String text, Consumer<Entry> games) {
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            Pgn game = new Pgn(cursor);
            game.skipComments();
            if (game.tags.isEmpty() && cursor.atEnd() && game.entry.isReadable()) {
                return;
            }
            game.readTags();
            game.readMoves();
            games.accept(game.entry);
        }
    }

    private void readTags() {
        while (cursor.peek() == '[' && !startsAnotherGame()) {
            cursor.take(TAG).ifPresentOrElse(tag -> readTag(tag.group(1), tag.group(2)), () -> {
                entry.fail(() -> cursor.found() + ", a tag that is cut short or is not like [Result \"34-30\"].");
                cursor.skipRestOfLine();
            });
            skipComments();
        }
    }

    /** A game may have no moves at all, and then only a repeated tag shows where the next one starts. */
    private boolean startsAnotherGame() {
        return cursor.look(TAG)
                .filter(tag -> tags.contains(tag.group(1).toLowerCase(Locale.ROOT)))
                .isPresent();
    }

    private void readTag(String name, String escaped) {
        String tag = name.toLowerCase(Locale.ROOT);
        String value = Text.strip(escaped.replace("\\\"", "\"").replace("\\\\", "\\"));
        tags.add(tag);
        switch (tag) {
            case "black" -> entry.name(Color.BLACK, value);
            case "white" -> entry.name(Color.WHITE, value);
            case "result" -> readResultTag(value);
            case "fen" -> entry.startFrom("The FEN tag", value);
            default -> {}
        }
    }

    private void readResultTag(String value) {
        Cursor inTag = new Cursor(value);
        inTag.takeResult().ifPresent(entry::add);
        if (!inTag.atEnd() && !value.equals("*") && !value.equals("?")) {
            entry.fail(
                    () -> "The Result tag is " + Text.quote(value) + "; it may be like 47-17, 1-0, 0-1, 1/2-1/2 or *.");
        }
    }

    private void readMoves() {
        boolean expectsMove = true;
        while (!cursor.atEnd() && !cursor.sees(TAG_START) && !(entry.moveCount() > 0 && cursor.sees(FIRST_NUMBER))) {
            Optional<Move> move = cursor.takeMove();
            if (move.isPresent()) {
                entry.add(move.get());
                expectsMove = false;
            } else if (cursor.take(NUMBER).isPresent()) {
                expectsMove = true;
            } else if (takeResult()) {
                return;
            } else if (cursor.take(ANNOTATION).isEmpty()) {
                entry.fail(() -> cursor.found() + " after " + entry.moveCount() + " moves; " + Transcript.MOVE + ".");
                cursor.next();
                cursor.takeWhile(c -> !Text.isBlank(c));
            }
            skipComments();
        }
        if (expectsMove && cursor.atEnd()) {
            entry.fail(() -> "The game is cut short: the file ends after " + entry.moveCount()
                    + " moves, where another is due.");
        }
    }

    private boolean takeResult() {
        Optional<Result> result = cursor.takeResult();
        result.ifPresent(entry::add);
        return result.isPresent() || cursor.take("*");
    }

    /** Steps over blanks, comments and variations. */
    private void skipComments() {
        for (cursor.skipBlanks(); "{(;%".indexOf(cursor.peek()) >= 0; cursor.skipBlanks()) {
            switch (cursor.peek()) {
                case '{', '(' -> skipBracketed();
                default -> cursor.skipRestOfLine();
            }
        }
    }

    private void skipBracketed() {
        int line = cursor.line();
        boolean inComment = false;
        int variations = 0;
        do {
            // One that is never closed must not swallow the games after it.
            if (cursor.atEnd() || (cursor.peek() == '[' && cursor.line() > line && cursor.sees(TAG_START))) {
                entry.fail(() -> "The game is cut short: the comment or variation that opens in line " + line
                        + " is never closed.");
                return;
            }
            char c = cursor.next();
            inComment = inComment ? c != '}' : c == '{';
            variations += inComment ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
        } while (inComment || variations > 0);
    }
}
