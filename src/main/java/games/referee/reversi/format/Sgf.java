package games.referee.reversi.format;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultPhrase;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Setup;
import games.referee.text.Text;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Smart Game Format, of which the main line counts: {@code (;GM[2]FF[4]RE[B+10];B[f5];W[d6])}. */
final class Sgf {
    private final Cursor cursor;
    private final Draft game;
    private Board setup = new Board(0, 0);
    /** The squares that the setup has named, also as empty. */
    private long named;

    private @Nullable Color toMove;
    private String result = "";
    private double komi;

    Sgf(Cursor cursor) {
        this.cursor = cursor;
        this.game = new Draft(Format.SGF, cursor.line());
    }

    /** The main line takes the first branch each time, and so ends at the first closing bracket. */
    Draft read() {
        boolean onMainLine = true;
        int depth = 1;
        while (depth > 0 && !game.isEnded()) {
            int line = cursor.line();
            cursor.skipBlanks();
            if (cursor.atEnd() || atRoot() || Brackets.atOtherText(cursor)) {
                Brackets.failCutShort(game, line, ")");
                break;
            } else if (cursor.take('(')) {
                depth++;
            } else if (cursor.take(')')) {
                onMainLine = false;
                depth--;
            } else if (!cursor.take(';')) {
                readProperty(onMainLine);
            }
        }
        readResult();
        return game;
    }

    /** A variation may open with any property, but not with these. */
    private boolean atRoot() {
        return Brackets.atNextGame(cursor)
                && Stream.of("(;gm[", "(;ff[", "(;ca[", "(;ap[", "(;sz[").anyMatch(cursor::sees);
    }

    private void readProperty(boolean counts) {
        int start = cursor.index();
        String name = counts && Brackets.takeMoves(cursor, game) ? null : Brackets.takeName(cursor, game);
        for (; name != null && !game.isEnded() && cursor.peek() == '['; cursor.skipBlanks()) {
            String value = Brackets.takeValue(cursor, game, true);
            if (value != null && counts) {
                readValue(name, value);
                Brackets.notePlace(game, name, start, cursor.index());
            }
        }
    }

    private void readValue(String name, String value) {
        switch (name) {
            case "B", "W" -> {
                Move move = value.isEmpty() || value.equals("tt") ? Move.PASS : moveIn(value);
                Brackets.addMove(game, move, name, value, cursor.line());
            }
            case "AB", "AW", "AE" -> readSetup(name, value);
            case "PL" -> {
                if (game.isEmpty()) {
                    toMove = value.equalsIgnoreCase("W") || value.equals("2") ? Color.WHITE : Color.BLACK;
                    setUp();
                }
            }
            case "GM" -> Brackets.checkGame(game, value, cursor.line());
            case "SZ" -> Brackets.checkSize(game, value, cursor.line());
            case "GC" -> Brackets.readComment(game, value, cursor.line());
            case "KM" -> komi = ResultText.decimal(value);
            case "RE" -> result = value;
            case "EV" -> game.note(Fact.EVENT, value);
            case "PC" -> game.note(Fact.SITE, value);
            case "DT" -> game.note(Fact.DATE, value);
            case "RO" -> game.note(Fact.ROUND, value);
            case "PB" -> game.note(Fact.BLACK, value);
            case "PW" -> game.note(Fact.WHITE, value);
            default -> {}
        }
    }

    /** A square is {@code f5}, or as in Go {@code fe}. */
    private static @Nullable Move moveIn(String value) {
        boolean letters =
                value.length() == 2 && value.charAt(1) >= 'a' && value.charAt(1) <= 'h' && value.charAt(0) != 'p';
        return Cursor.moveIn(letters ? "" + value.charAt(0) + (char) (value.charAt(1) - 'a' + '1') : value);
    }

    private void readSetup(String name, String value) {
        int colon = value.indexOf(':');
        Move from = moveIn(colon < 0 ? value : value.substring(0, colon));
        Move to = colon < 0 ? from : moveIn(value.substring(colon + 1));
        Square first = from == null ? null : from.square();
        Square last = to == null ? null : to.square();
        if (first == null || last == null || !game.isEmpty()) {
            game.fail(
                    Flaw.Kind.START,
                    cursor.line(),
                    () -> name + " has " + Text.quote(value) + "; it may set up squares, before the first move.");
            return;
        }
        long squares = 0;
        for (int row = first.row(); row <= last.row(); row++) {
            for (int column = first.column(); column <= last.column(); column++) {
                squares |= Square.at(column, row).bit();
            }
        }
        named |= squares;
        setup = name.equals("AE")
                ? new Board(setup.black() & ~squares, setup.white() & ~squares)
                : setup.with(name.equals("AB") ? Color.BLACK : Color.WHITE, squares);
        setUp();
    }

    /** Stones that leave the centre alone, as a handicap does, are added to the standard start. */
    private void setUp() {
        boolean added = (named & Bitboard.CENTRE) == 0;
        Board board =
                added ? new Board(setup.black() | Board.START.black(), setup.white() | Board.START.white()) : setup;
        game.startFrom(new Setup(board, toMove));
    }

    private void readResult() {
        String written = result;
        Result stated = ResultText.read(written).orElse(null);
        if (stated instanceof Result.BlackMargin margin) {
            game.add(ResultText.margin(margin.margin(), Double.isNaN(komi) ? 0 : komi, written));
        } else if (stated != null) {
            game.add(stated);
        } else if (!ResultText.isNone(written) && !ResultPhrase.readCoded(written, game)) {
            game.fail(
                    Flaw.Kind.RESULT,
                    cursor.line(),
                    () -> "RE is " + Text.quote(written) + "; it may be like B+10, W+R or 0.");
        }
    }
}
