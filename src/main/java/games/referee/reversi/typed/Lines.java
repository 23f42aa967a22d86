package games.referee.reversi.typed;

import games.referee.reversi.Result;
import games.referee.reversi.diagram.Printout;
import games.referee.reversi.diagram.StartBoard;
import games.referee.reversi.format.Brackets;
import games.referee.reversi.format.TextFormat;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.reversi.sheet.Sheets;
import games.referee.reversi.table.Columns;
import games.referee.reversi.table.Tables;
import games.referee.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through a text, and has each line read as what it is: a record, a row, a sheet, a board, or typed words. */
public final class Lines {
    private final Cursor cursor;
    private final @Nullable Format from;
    private final List<TextFormat> formats;
    private final Sheets sheets = new Sheets();
    private final Blocks blocks;
    private final Tables tables;
    private final StartBoard start;
    private final Wrap wrap;
    /** The line before this one, if that said nothing. */
    private @Nullable Line skipped;

    private Lines(String text, @Nullable Format from, Columns columns, Sink sink) {
        this.cursor = new Cursor(text);
        this.from = from;
        this.formats = TextFormat.allFor(text, from);
        this.blocks = new Blocks(sink);
        this.tables = new Tables(cursor, columns, blocks);
        this.start = new StartBoard(sink);
        this.wrap = new Wrap(blocks);
    }

    /** With {@code from}, what the caller says that the text is. */
    public static void read(String text, @Nullable Format from, Columns columns, Sink sink) {
        new Lines(text, from, columns, sink).read();
    }

    private void read() {
        int last = 0;
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            if (cursor.line() > last + 1) {
                blank();
            }
            boolean opensALine = cursor.line() > last;
            // A row may start with numbered moves, which would pass for PGN.
            boolean taken = (opensALine && cursor.peek() == '1' && takeRow())
                    || takeRecord()
                    || (opensALine && (takeRow() || takePlainMoves() || takeSheet() || takeFrame()));
            if (!taken) {
                takeTyped();
            }
            last = cursor.line();
        }
        tables.pause();
        wrap.close();
        start.skipAll();
        blocks.end();
    }

    private void blank() {
        tables.pause();
        start.blank();
        wrap.blank();
    }

    private void hand(Line line) {
        tables.pause();
        skipped = line.saysNothing() ? line : null;
        if (line.saysNothing()) {
            wrap.close();
            start.add(line.number(), line.text());
            blocks.pass(line);
        } else if (!wrap.goesOnWith(line)) {
            if (line.moves() != null) {
                start.giveTo(line.moves());
            }
            wrap.open(line);
        }
    }

    private boolean takeRow() {
        if (!tables.isOpen()) {
            return false;
        }
        Cursor.Spot spot = cursor.spot();
        cursor.backOverIndent();
        String line = cursor.takeLine();
        if (!tables.mayBeARow(line)) {
            cursor.backTo(spot);
            return false;
        }
        wrap.close();
        tables.takeRow(line);
        return true;
    }

    private boolean takeRecord() {
        for (int index = 0; index < formats.size() && !Cursor.isLetter(cursor.peek()); index++) {
            boolean untagged = cursor.peek() == '1';
            Draft game = formats.get(index).take(cursor);
            if (game != null) {
                hand(untagged && game.format() == Format.PGN ? withRestOfLine(game) : Line.of(game.end()));
                return true;
            }
        }
        return false;
    }

    /** Numbered moves without tags are typed, and so may have a result or labels after them. */
    private Line withRestOfLine(Draft game) {
        Cursor.Spot end = cursor.spot();
        while (!cursor.atLineEnd() && !cursor.seesSquare(0) && cursor.index() < end.at() + TypedLine.LONGEST_CAPTION) {
            cursor.next();
        }
        if (cursor.atLineEnd() && cursor.index() > end.at()) {
            return new TypedLine(cursor.since(end.at()), end.line(), end.at()).readAfter(game);
        }
        cursor.backTo(end);
        return Line.of(game);
    }

    /** Nearly every line is squares and perhaps a score, and needs no more than this. */
    private boolean takePlainMoves() {
        if (!cursor.seesSquare(0) || !start.isClear()) {
            return false;
        }
        int first = cursor.index();
        Draft game = new Draft(typedFormat(), cursor.line());
        int last;
        do {
            cursor.takeSquares(game.moves());
            last = cursor.index();
            cursor.skipBlanksInLine();
        } while (cursor.seesSquare(0));
        game.movesAt(first, last);
        int result = cursor.index();
        Result score = ResultText.takeScore(cursor);
        if (!cursor.atLineEnd()) {
            cursor.moveTo(first);
            return false;
        } else if (score != null) {
            game.end().add(score);
            game.resultAt(Places.Part.WHOLE, new Place.Span(result, cursor.index()));
        }
        hand(new Line(game.line(), first, cursor.since(first), game, List.of(), null));
        return true;
    }

    private boolean takeSheet() {
        Draft sheet = sheets.take(cursor, from == Format.SHEET);
        if (sheet != null) {
            hand(Line.of(sheet));
        }
        return sheet != null;
    }

    /** Whatever stands beside the rows of a frame is no game. */
    private boolean takeFrame() {
        if (!cursor.sees("a ") || !cursor.sees(Printout.FRAME, 2048)) {
            return false;
        }
        tables.pause();
        wrap.close();
        for (int row = 0; row <= 8; row++) {
            cursor.skipBlanks();
            start.addRow(cursor.line(), cursor.takeLine(), 8);
        }
        return true;
    }

    private void takeTyped() {
        int number = cursor.line();
        cursor.backOverIndent();
        int offset = cursor.index();
        String text = Brackets.takeLineBeforeGame(cursor);
        Draft remnant = TextFormat.remnantIn(Text.strip(text), number, from);
        if (remnant != null) {
            hand(Line.of(remnant));
        } else if (text.chars().allMatch(c -> c == ',' || c == ';' || Text.isBlank((char) c))) {
            // It is an empty row.
            blank();
        } else if (!takeBoard(text, number, offset) && !wrap.goesOnWithoutASquare(text, number, offset)) {
            if (from != Format.TRANSCRIPT && cursor.atLineEnd() && tables.takeHeader(text)) {
                wrap.close();
            } else {
                TypedLine typed = new TypedLine(text, number, offset);
                Line line = typed.read(new Draft(typedFormat(), number));
                line = line.saysNothing() && skipped != null && skipped.makesAScoreWith(line)
                        ? typed.unreadable()
                        : line;
                hand(line.fault() != null && start.owns(text) ? Line.skipped(number, text) : line);
            }
        }
    }

    private boolean takeBoard(String text, int number, int offset) {
        int cells = start.cellsIn(Text.strip(text));
        if (cells < 0) {
            return false;
        }
        tables.pause();
        wrap.close();
        int moves = cells < 64 ? -1 : StartBoard.movesAfterTheBoard(text);
        start.addRow(number, moves < 0 ? text : text.substring(0, moves), cells);
        if (moves >= 0) {
            hand(new TypedLine(text.substring(moves), number, offset + moves).read(new Draft(typedFormat(), number)));
        }
        return true;
    }

    private Format typedFormat() {
        return from == Format.TABLE ? from : Format.TRANSCRIPT;
    }
}
