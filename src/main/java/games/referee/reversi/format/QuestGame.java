package games.referee.reversi.format;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.MoveRun;
import games.referee.reversi.record.Award.Reason;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.ImposedOpening;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** One object of Othello Quest. It walks all the tokens, and picks those that matter by where they stand. */
final class QuestGame {
    private static final JsonFactory JSON = new JsonFactory();
    private static final int MOST_MOVES = 256;

    private final Draft game;
    /** They wait for {@code startPos}, which may follow them. */
    private final List<Cursor.Spot> moves = new ArrayList<>();

    private String start = "";
    private int startLine;
    private String status = "";
    /** How many entries stand before the one with the status. */
    private int turn;

    private boolean hasMoves;

    QuestGame(Draft game) {
        this.game = game;
    }

    /** The offset is where the object starts in its text. */
    void read(String object, int offset, int lastLine) {
        int brokenLine = 0;
        try (JsonParser json = JSON.createParser(object.toCharArray())) {
            walk(json, offset, lastLine);
        } catch (JsonProcessingException e) {
            brokenLine = e.getLocation() == null
                    ? lastLine
                    : game.line() - 1 + e.getLocation().getLineNr();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        readMoves();
        if (brokenLine > 0) {
            Quest.failBroken(game, brokenLine);
        } else if (!hasMoves) {
            Quest.failWithoutMoves(game);
        }
    }

    private void walk(JsonParser json, int offset, int lastLine) throws IOException {
        String part = "";
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            int level = json.getParsingContext().getNestingDepth() - 1;
            if (token == JsonToken.FIELD_NAME) {
                part = level == 0 ? json.currentName() : part;
            } else if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                int line = lastLine == game.line()
                        ? lastLine
                        : game.line() - 1 + json.currentTokenLocation().getLineNr();
                readValue(json, offset, part, level, line);
            } else if (level == (token == JsonToken.START_ARRAY ? 2 : 1)
                    && part.equals("position")
                    && "moves".equals(json.currentName())) {
                int at = offset + (int) json.currentTokenLocation().getCharOffset();
                game.movesAt(at, at + 1);
                hasMoves = true;
            }
        }
    }

    private void readValue(JsonParser json, int offset, String part, int level, int line) throws IOException {
        String field = requireNonNullElse(json.currentName(), "");
        boolean position = part.equals("position");
        if (position && (level == 3 ? field.equals("m") : level == 2 && field.isEmpty())) {
            if (moves.size() < MOST_MOVES) {
                moves.add(new Cursor.Spot(json.getText(), 0, line));
            }
        } else if (position && level == 3 && field.equals("s") && json.getText().matches("(?:WIN|LOSE):.+")) {
            status = json.getText();
            turn = json.getParsingContext().getParent().getCurrentIndex();
            int at = offset + (int) json.currentTokenLocation().getCharOffset() + 1;
            game.resultAt(Places.Part.WHOLE, new Place.Span(at, at + status.length()));
        } else if (position && level == 1 && field.equals("size")) {
            Brackets.checkSize(game, json.getText(), line);
        } else if (position && level == 1 && field.equals("startPos")) {
            start = json.getText();
            startLine = line;
        } else if (part.equals("players") && level == 2 && field.equals("name")) {
            boolean black = json.getParsingContext().getParent().getCurrentIndex() == 0;
            game.note(black ? Fact.BLACK : Fact.WHITE, json.getText());
        } else if (part.equals("created") && level == 0) {
            game.note(Fact.DATE, json.getText());
        }
    }

    private void readMoves() {
        Cursor opening = new Cursor(start, startLine);
        if (opening.seesSquare(0)) {
            MoveRun.take(opening, game);
            game.keepTag(ImposedOpening.TAG, String.valueOf(game.moves().size()));
            if (!opening.atEnd()) {
                game.addUnreadable(opening.spot());
            }
        } else if (!start.isEmpty()) {
            Diagrams.readStart(game, "startPos", start, startLine);
        }
        readStatus(game.moves().size() + turn);
        for (Cursor.Spot written : moves) {
            Move move = Cursor.moveIn(written.text());
            if (move == null) {
                game.addUnreadable(written);
            } else {
                game.add(move, written.line());
            }
        }
    }

    /** As in {@code LOSE:RESIGN}. It is about the player whose entry it is, and Quest has an entry for each pass. */
    private void readStatus(int turnsBefore) {
        if (status.isEmpty()) {
            return;
        }
        Color first =
                game.start() == null ? Color.BLACK : game.start().position().due();
        Color player = turnsBefore % 2 == 0 ? first : first.opponent();
        game.add(new Result.Victory(status.startsWith("WIN") ? player : player.opponent(), status));
        game.awardedFor(
                status.endsWith("RESIGN")
                        ? Reason.RESIGNED
                        : status.contains("TIME") ? Reason.ON_TIME : Reason.FORFEIT);
    }
}
