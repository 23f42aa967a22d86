package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.text.Text;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The Generic Game Format: {@code (;GM[Othello]RE[+4.000]BO[8 … *]B[d3//0.01]W[PA];)}. */
final class Ggf {
    private final Cursor cursor;
    private final Entry entry;
    private String result = "";
    private double komi;
    private boolean anti;

    private Ggf(Cursor cursor) {
        this.cursor = cursor;
        this.entry = new Entry(cursor.line());
    }

    static boolean opensAt(Cursor cursor) {
        Cursor.Spot spot = cursor.spot();
        boolean opens = Brackets.takeOpening(cursor);
        cursor.backTo(spot);
        return opens;
    }

    static void read(String text, Sink sink) {
        Brackets.read(text, sink, "GGF", cursor -> new Ggf(cursor).readGame());
    }

    static String write(Entry entry, Game game) {
        StringBuilder ggf = new StringBuilder("(;GM[Othello]");
        List.of(
                        Map.entry("PC", Tag.EVENT),
                        Map.entry("DT", Tag.DATE),
                        Map.entry("PB", Tag.BLACK),
                        Map.entry("PW", Tag.WHITE))
                .forEach(property -> {
                    String value = entry.tag(property.getValue());
                    if (value != null) {
                        // The format has no escapes that other programs know.
                        String plain = property.getValue()
                                .spell(value, '.')
                                .replace('[', '(')
                                .replace(']', ')')
                                .replace('\\', '/');
                        ggf.append(property.getKey()).append('[').append(plain).append(']');
                    }
                });
        String board = String.join(" ", Diagram.rows(game.start().board()))
                .replace('.', '-')
                .replace('b', '*')
                .replace('w', 'O');
        ggf.append("TY[8]RE[")
                .append(resultOf(Ending.of(entry, game)))
                .append("]BO[8 ")
                .append(board);
        ggf.append(game.start().due() == Color.BLACK ? " *]" : " O]");
        for (Move move : game.movesWithPasses()) {
            ggf.append(move.color() == Color.BLACK ? "B[" : "W[")
                    .append(move.isPass() ? "PA" : move)
                    .append(']');
        }
        return ggf.append(";)\n").toString();
    }

    /** A win without a score can only be written as one by resignation or on time. */
    private static String resultOf(Ending ending) {
        String sign = ending.sign() < 0 ? "-" : "+";
        OptionalInt margin = ending.margin();
        if (margin.isPresent()) {
            return sign + Math.abs(margin.getAsInt()) + ".000";
        }
        return ending.sign() == 0 ? "?" : sign + (ending.isOnTime() ? "64.000:t" : "64.000:r");
    }

    private Entry readGame() {
        for (cursor.skipBlanks(); !cursor.take(";)"); cursor.skipBlanks()) {
            if (cursor.atEnd() || Brackets.atNextGame(cursor)) {
                Brackets.failCutShort(entry, cursor.line(), ";)");
                break;
            } else if (cursor.take(')')) {
                break;
            }
            int before = cursor.index();
            Brackets.takeMoves(cursor, entry);
            if (cursor.index() == before && !cursor.take(';')) {
                String name = Brackets.takeName(cursor, entry);
                String value = name == null ? null : Brackets.takeValue(cursor, false);
                if (name != null && value != null) {
                    readProperty(name, value);
                }
            }
        }
        readResult();
        return entry;
    }

    private void readProperty(String name, String value) {
        switch (name) {
            case "B", "W" -> {
                Cursor written = new Cursor(value);
                Move move = written.takeMove();
                Brackets.addMove(
                        entry,
                        written.atEnd() || written.peek() == '/' ? move : null,
                        name.equals("B") ? Color.BLACK : Color.WHITE,
                        value,
                        cursor.line());
            }
            case "GM" -> Brackets.checkGame(entry, value, cursor.line());
            case "TY" -> {
                checkSize(new Cursor(value));
                anti = value.indexOf('a') >= 0;
            }
            case "BO" -> {
                Cursor board = new Cursor(value);
                checkSize(board);
                entry.startFrom("BO", value.substring(board.index()), cursor.line());
            }
            case "PB" -> entry.tag(Tag.BLACK, value);
            case "PW" -> entry.tag(Tag.WHITE, value);
            case "PC" -> entry.tag(Tag.EVENT, value);
            case "DT" -> entry.tag(Tag.DATE, value);
            case "KM" -> komi = Results.decimal(value);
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
        Brackets.checkSize(entry, value.since(start), cursor.line());
    }

    /** Last, because the komi and the type may follow it. */
    private void readResult() {
        String written = result;
        int colon = written.length() - 2;
        boolean notPlayedOut =
                colon >= 0 && written.charAt(colon) == ':' && "rtsRTS".indexOf(written.charAt(colon + 1)) >= 0;
        double margin = Results.decimal(notPlayedOut ? written.substring(0, colon) : written);
        if (notPlayedOut) {
            entry.award(written, margin > 0 ? Color.BLACK : margin < 0 ? Color.WHITE : null);
        } else if (!Double.isNaN(margin) && anti) {
            entry.award(written, null);
        } else if (!Double.isNaN(margin)) {
            entry.add(Results.margin(margin, Double.isNaN(komi) ? 0 : komi, written));
        } else if (!Results.isNone(written)) {
            entry.fail(
                    Fault.Kind.RESULT,
                    cursor.line(),
                    () -> "RE is " + Text.quote(written) + "; it must be black's margin, such as +4.000 or -64.000:r.");
        }
    }
}
