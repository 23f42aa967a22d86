package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import games.referee.text.Text;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Smart Game Format, of which the main line counts: {@code (;GM[2]FF[4]RE[B+10];B[f5];W[d6])}. */
final class Sgf {
    private static final Pattern OWN_PROPERTY =
            Pattern.compile("(?<![A-Z])(?:GM\\[\\d|FF\\[\\d|SZ\\[\\d|A[BW]\\[|RE\\[[BW]\\+)");
    private static final Pattern GGF_PROPERTY = Pattern.compile("(?<![A-Z])BO\\[\\d|;\\s*+\\)");
    private static final List<Map.Entry<String, Tag>> TAGS = List.of(
            Map.entry("EV", Tag.EVENT),
            Map.entry("PC", Tag.SITE),
            Map.entry("DT", Tag.DATE),
            Map.entry("RO", Tag.ROUND),
            Map.entry("PB", Tag.BLACK),
            Map.entry("PW", Tag.WHITE));

    private final Cursor cursor;
    private final Entry entry;
    private Board setup = new Board(0, 0);
    /** The squares that the setup has named, also as empty. */
    private long named;

    private @Nullable Color toMove;
    private String result = "";
    private double komi;

    private Sgf(Cursor cursor) {
        this.cursor = cursor;
        this.entry = new Entry(cursor.line());
    }

    /** It opens as GGF does, and is told from that by the first property that only one of them has. */
    static boolean opensAt(Cursor cursor) {
        if (!Ggf.opensAt(cursor)) {
            return false;
        }
        String start = cursor.ahead(4096);
        Matcher own = OWN_PROPERTY.matcher(start);
        Matcher other = GGF_PROPERTY.matcher(start);
        return own.find() && (!other.find() || own.start() < other.start());
    }

    static void read(String text, Sink sink) {
        Brackets.read(text, sink, "SGF", cursor -> new Sgf(cursor).readTree());
    }

    static String write(Entry entry, Game game) {
        StringBuilder sgf = new StringBuilder("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
        for (Map.Entry<String, Tag> property : TAGS) {
            String value = entry.tag(property.getValue());
            if (value != null) {
                String escaped = property.getValue()
                        .spell(value, '-')
                        .replace("\\", "\\\\")
                        .replace("]", "\\]");
                sgf.append(property.getKey()).append('[').append(escaped).append(']');
            }
        }
        Ending ending = Ending.of(entry, game);
        if (ending.stated() != null) {
            OptionalInt margin = ending.margin();
            String how = margin.isPresent()
                    ? String.valueOf(Math.abs(margin.getAsInt()))
                    : ending.isOnTime() ? "T" : ending.awarded() ? "R" : "";
            sgf.append("RE[")
                    .append(ending.sign() == 0 ? "0" : (ending.sign() > 0 ? "B+" : "W+") + how)
                    .append(']');
        }
        Board start = game.start().board();
        sgf.append('\n').append(stones("AB", start.black())).append(stones("AW", start.white()));
        sgf.append(stones("AE", Bitboard.CENTRE & ~start.occupied()));
        sgf.append(game.start().due() == Color.BLACK ? "PL[B]\n" : "PL[W]\n");
        // Edax stops at a pass, however it is written. The colours of the moves show where there was one.
        for (Game.Step step : game.steps()) {
            sgf.append(step.color() == Color.BLACK ? ";B[" : ";W[")
                    .append(step.square())
                    .append(']');
        }
        return sgf.append(")\n").toString();
    }

    private static String stones(String property, long squares) {
        return squares == 0
                ? ""
                : Square.allIn(squares).stream().map(Square::toString).collect(joining("][", property + "[", "]"));
    }

    /** The main line takes the first branch each time, and so ends at the first closing bracket. */
    private Entry readTree() {
        boolean onMainLine = true;
        int depth = 1;
        for (cursor.skipBlanks(); depth > 0; cursor.skipBlanks()) {
            if (cursor.atEnd() || atRoot()) {
                Brackets.failCutShort(entry, cursor.line(), ")");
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
        return entry;
    }

    /** A variation may open with any property, but not with these. */
    private boolean atRoot() {
        return Brackets.atNextGame(cursor)
                && Stream.of("(;gm[", "(;ff[", "(;ca[", "(;ap[", "(;sz[").anyMatch(cursor::sees);
    }

    private void readProperty(boolean counts) {
        int before = cursor.index();
        if (counts) {
            Brackets.takeMoves(cursor, entry);
        }
        String name = cursor.index() > before ? null : Brackets.takeName(cursor, entry);
        for (; name != null && cursor.peek() == '['; cursor.skipBlanks()) {
            String value = Brackets.takeValue(cursor, true);
            if (value != null && counts) {
                readValue(name, value);
            }
        }
    }

    private void readValue(String name, String value) {
        switch (name) {
            case "B", "W" -> {
                Move move = value.isEmpty() || value.equals("tt") ? Move.PASS : moveIn(value);
                Brackets.addMove(entry, move, name.equals("B") ? Color.BLACK : Color.WHITE, value, cursor.line());
            }
            case "AB", "AW", "AE" -> readSetup(name, value);
            case "PL" -> {
                if (entry.isEmpty()) {
                    toMove = value.equalsIgnoreCase("W") || value.equals("2") ? Color.WHITE : Color.BLACK;
                    setUp();
                }
            }
            case "GM" -> Brackets.checkGame(entry, value, cursor.line());
            case "SZ" -> Brackets.checkSize(entry, value, cursor.line());
            case "KM" -> komi = Results.decimal(value);
            case "RE" -> result = value;
            default -> {
                for (Map.Entry<String, Tag> tag : TAGS) {
                    if (tag.getKey().equals(name)) {
                        entry.tag(tag.getValue(), value);
                    }
                }
            }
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
        if (first == null || last == null || !entry.isEmpty()) {
            entry.fail(
                    Fault.Kind.START,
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
        entry.startFrom(new Diagram(board, toMove));
    }

    private void readResult() {
        String written = result;
        Color winner = written.startsWith("B+") ? Color.BLACK : written.startsWith("W+") ? Color.WHITE : null;
        Result stated = Results.read(written).orElse(null);
        if (stated instanceof Result.BlackMargin margin) {
            entry.add(Results.margin(margin.margin(), Double.isNaN(komi) ? 0 : komi, written));
        } else if (stated != null) {
            entry.add(stated);
        } else if (winner != null && Cursor.isLetter(written.charAt(2))) {
            entry.award(written, winner);
        } else if (!Results.isNone(written)) {
            entry.fail(
                    Fault.Kind.RESULT,
                    cursor.line(),
                    () -> "RE is " + Text.quote(written) + "; it may be like B+10, W+R or 0.");
        }
    }
}
