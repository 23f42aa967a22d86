package games.referee.reversi.format;

import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultPhrase;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.text.Text;

/** The Generic Game Format: {@code (;GM[Othello]RE[+4.000]BO[8 … *]B[d3//0.01]W[PA];)}. */
final class Ggf {
    private final Cursor cursor;
    private final Draft game;
    private String result = "";
    private double komi;
    private boolean anti;

    Ggf(Cursor cursor) {
        this.cursor = cursor;
        this.game = new Draft(Format.GGF, cursor.line());
    }

    /** Reads on from just after the game's opening. */
    Draft read() {
        int line = cursor.line();
        for (cursor.skipBlanks(); !game.isEnded() && !cursor.take(";)") && !cursor.take(')'); cursor.skipBlanks()) {
            if (cursor.atEnd() || Brackets.atNextGame(cursor) || Brackets.atOtherText(cursor)) {
                Brackets.failCutShort(game, line, ";)");
                break;
            } else if (!Brackets.takeMoves(cursor, game) && !cursor.take(';')) {
                int start = cursor.index();
                String name = Brackets.takeName(cursor, game);
                String value = name == null ? null : Brackets.takeValue(cursor, game, false);
                if (name != null && value != null) {
                    readProperty(name, value);
                    Brackets.notePlace(game, name, start, cursor.index());
                }
            }
            line = cursor.line();
        }
        readResult();
        return game;
    }

    private void readProperty(String name, String value) {
        switch (name) {
            case "B", "W" -> Brackets.addMove(game, Cursor.moveIn(value.split("/", 2)[0]), name, value, cursor.line());
            case "GM" -> Brackets.checkGame(game, value, cursor.line());
            case "TY" -> {
                checkSize(new Cursor(value));
                anti = value.indexOf('a') >= 0;
            }
            case "BO" -> {
                Cursor board = new Cursor(value);
                checkSize(board);
                Diagrams.readStart(game, "BO", value.substring(board.index()), cursor.line());
            }
            case "PB" -> game.note(Fact.BLACK, value);
            case "PW" -> game.note(Fact.WHITE, value);
            case "PC" -> game.note(Fact.EVENT, value);
            case "DT" -> game.note(Fact.DATE, value);
            case "CO" -> Brackets.readComment(game, value, cursor.line());
            case "KM" -> komi = ResultText.decimal(value);
            case "RE" -> result = value;
            default -> {}
        }
    }

    /** The size is the first number in both the type, as in {@code s8r20}, and the board. */
    private void checkSize(Cursor value) {
        if (value.skipLetters() > 8) {
            value.moveTo(0);
        }
        int start = value.index();
        value.takeNumber(9);
        Brackets.checkSize(game, value.since(start), cursor.line());
    }

    /** Last, because the komi and the type may follow it. */
    private void readResult() {
        String written = result;
        double margin = ResultText.decimal(written);
        if (!Double.isNaN(margin) && anti) {
            game.recordedAs(written);
        } else if (!Double.isNaN(margin)) {
            game.add(ResultText.margin(margin, Double.isNaN(komi) ? 0 : komi, written));
        } else if (!ResultText.isNone(written) && !ResultPhrase.readCoded(written, game)) {
            game.fail(
                    Flaw.Kind.RESULT,
                    cursor.line(),
                    () -> "RE is " + Text.quote(written) + "; it must be black's margin, such as +4.000 or -64.000:r.");
        }
    }
}
