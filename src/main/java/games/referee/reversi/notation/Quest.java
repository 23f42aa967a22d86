package games.referee.reversi.notation;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import games.referee.reversi.Move;
import games.referee.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Othello Quest's JSON: {@code {"players": [{"name": …}, …], "position": {"moves": [{"m": "f5"}, …]}}}. */
final class Quest {
    private static final JsonFactory JSON = new JsonFactory();

    /** A shorter line holds no game, and is not worth a new parser after a broken one. */
    private static final int SHORTEST_GAME = 80;

    private final JsonParser json;
    private final Sink sink;
    private final int linesBefore;
    private @Nullable Entry entry;

    private Quest(JsonParser json, Sink sink, int linesBefore) {
        this.json = json;
        this.sink = sink;
        this.linesBefore = linesBefore;
    }

    /** One game, an array of them, or one after another. */
    static void read(String text, Sink sink) {
        char[] chars = text.toCharArray();
        Cursor cursor = new Cursor(text);
        boolean broken = false;
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            Cursor.Spot spot = cursor.spot();
            boolean opens = cursor.peek() == '{' || cursor.peek() == '[';
            boolean unindented = Text.isLineEnd(cursor.peek(-1));
            int length = cursor.takeLine().length();
            if (opens && (!broken || (unindented && length >= SHORTEST_GAME))) {
                int read = readValues(chars, spot, sink);
                broken = read < 0;
                while (!cursor.atEnd() && cursor.index() < spot.at() + read) {
                    cursor.next();
                }
            } else if (!broken) {
                sink.skipLines(1);
            }
        }
    }

    /** Returns how many characters made whole values, or -1 after a fault. */
    private static int readValues(char[] chars, Cursor.Spot start, Sink sink) {
        try (JsonParser json = JSON.createParser(chars, start.at(), chars.length - start.at())) {
            return new Quest(json, sink, start.line() - 1).readValues(chars, start.at());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int readValues(char[] chars, int offset) throws IOException {
        try {
            while (true) {
                JsonToken token = json.nextToken();
                if (token == JsonToken.START_OBJECT) {
                    readGame();
                }
                int read = (int) json.currentLocation().getCharOffset();
                if (token == null || (json.getParsingContext().inRoot() && !opensOnItsLine(chars, offset + read))) {
                    return token == null ? chars.length - offset : read;
                }
            }
        } catch (JsonProcessingException e) {
            int line = line();
            Entry damaged = requireNonNullElse(entry, new Entry(line));
            damaged.fail(
                    Fault.Kind.CUT_SHORT,
                    line,
                    () -> "The game is cut short, or its JSON is broken in line " + line + ".");
            sink.accept(damaged);
            return -1;
        }
    }

    private static boolean opensOnItsLine(char[] chars, int from) {
        int at = from;
        while (at < chars.length && Text.isBlank(chars[at]) && !Text.isLineEnd(chars[at])) {
            at++;
        }
        return at < chars.length && chars[at] == '{';
    }

    /** Walks all the tokens of an object, and picks those that matter by where they stand. */
    private void readGame() throws IOException {
        Entry game = new Entry(line());
        entry = game;
        int depth = json.getParsingContext().getNestingDepth();
        String part = "";
        boolean hasMoves = false;
        for (JsonToken token = json.nextToken();
                json.getParsingContext().getNestingDepth() >= depth;
                token = json.nextToken()) {
            int level = json.getParsingContext().getNestingDepth() - depth;
            if (token == JsonToken.FIELD_NAME) {
                part = level == 0 ? json.currentName() : part;
                hasMoves |= level == 1
                        && part.equals("position")
                        && json.currentName().equals("moves");
            } else if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                readValue(game, part, level, requireNonNullElse(json.currentName(), ""), json.getText());
            }
        }
        if (!hasMoves) {
            game.fail(
                    Fault.Kind.SYNTAX,
                    line(),
                    () -> "This object has no position.moves, as a game of Othello Quest has.");
        }
        entry = null;
        sink.accept(game);
    }

    private void readValue(Entry game, String part, int level, String field, String value) {
        if (part.equals("position") && (level == 3 ? field.equals("m") : level == 2 && field.isEmpty())) {
            int line = line();
            Move move = value.equals("-") ? Move.PASS : Cursor.moveIn(value);
            if (move == null) {
                game.addUnreadable(new Cursor.Spot(value, 0, line));
            } else {
                game.add(move, line);
            }
        } else if (part.equals("position") && level == 1 && field.equals("size")) {
            Brackets.checkSize(game, value, line());
        } else if (part.equals("position") && level == 1 && field.equals("startPos") && !value.isEmpty()) {
            game.startFrom("startPos", value, line());
        } else if (part.equals("players") && level == 2 && field.equals("name")) {
            game.tag(json.getParsingContext().getParent().getCurrentIndex() == 0 ? Tag.BLACK : Tag.WHITE, value);
        } else if (part.equals("created") && level == 0) {
            game.tag(Tag.DATE, value);
        }
    }

    private int line() {
        return linesBefore + json.currentTokenLocation().getLineNr();
    }
}
