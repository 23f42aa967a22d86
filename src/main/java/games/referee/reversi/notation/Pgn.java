package games.referee.reversi.notation;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tags, then numbered moves: {@code [Result "34-30"] 1. f5 d6}. */
final class Pgn {
    private static final int LINE_LENGTH = 79;
    private static final Map<String, Tag> TAGS = Stream.of(Tag.values())
            .collect(Collectors.toUnmodifiableMap(tag -> tag.name().toLowerCase(Locale.ROOT), tag -> tag));

    /** A game has these once. Edax writes others twice. */
    private static final Set<String> SINGULAR = Set.of("event", "black", "white", "result", "fen");

    private static final Pattern WITHOUT_POINTS =
            Pattern.compile("(?i)1\\s++[a-h][1-8]\\s++(?:[a-h][1-8]\\s++)?[23]\\s++[a-h][1-8]");
    private static final Pattern WITH_POINT =
            Pattern.compile("(?i)1\\.(?!\\.)\\s*+(?:$|[{?]|[a-z]\\d|p[as]\\b|pass\\b|--)");
    private static final Pattern NUMBERED_GAMES =
            Pattern.compile("(?i)1\\.\\s*+(?:[a-h][1-8]){3}.*+\\s++2\\.\\s*+(?:f5|e6|d3|c4)[a-h][1-8]");

    private final Cursor cursor;
    private final Sink sink;
    private final Entry entry;
    private final Set<String> tags = new HashSet<>();

    private Pgn(Cursor cursor, Sink sink) {
        this.cursor = cursor;
        this.sink = sink;
        this.entry = new Entry(cursor.line());
    }

    static boolean opensAt(Cursor cursor) {
        return atTag(cursor) || atFirstMove(cursor);
    }

    static void read(String text, Sink sink) {
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            if ("[{(;%".indexOf(cursor.peek()) < 0 && !atFirstMove(cursor) && skipProse(cursor)) {
                sink.skipLines(1);
                continue;
            }
            Pgn game = new Pgn(cursor, sink);
            game.skipComments();
            if (!game.entry.isReadable()
                    || !(cursor.atEnd() || (cursor.peek() != '[' && !atFirstMove(cursor) && skipProse(cursor)))) {
                game.readTags();
                game.readMoves();
                sink.accept(game.entry);
            }
        }
    }

    static String write(Entry entry, Game game) {
        StringBuilder pgn = new StringBuilder();
        for (Tag tag : Tag.values()) {
            String value = tag == Tag.EVENT ? requireNonNullElse(entry.tag(tag), "?") : entry.tag(tag);
            if (value != null) {
                pgn.append(tagOf(
                        tag.name().charAt(0) + tag.name().substring(1).toLowerCase(Locale.ROOT),
                        tag.spell(value, '.')));
            }
        }
        String result = Ending.of(entry, game).asScore().orElse("*");
        pgn.append(tagOf("Result", result));
        if (!game.start().equals(Position.START)) {
            pgn.append(tagOf("SetUp", "1")).append(tagOf("FEN", Fen.write(game.start())));
        }
        List<Move> moves = game.movesWithPasses();
        int lineStart = pgn.append('\n').length();
        for (int index = 0; index <= moves.size(); index++) {
            String word = index == moves.size()
                    ? result
                    : (index % 2 == 0 ? index / 2 + 1 + ". " : "") + spell(moves.get(index));
            if (pgn.length() - lineStart + 1 + word.length() > LINE_LENGTH) {
                lineStart = pgn.append('\n').length();
            }
            pgn.append(pgn.length() == lineStart ? "" : " ").append(word);
        }
        return pgn.append("\n\n").toString();
    }

    /** Edax takes any letter for the start of a square, and so cannot read a pass that is a word. */
    private static String spell(Move move) {
        return move.isPass() ? "--" : move.toString();
    }

    private static String tagOf(String name, String value) {
        return "[" + name + " \"" + value.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]\n";
    }

    private static boolean atTag(Cursor cursor) {
        int start = cursor.index();
        boolean tag = takeTagName(cursor) != null;
        cursor.moveTo(start);
        return tag;
    }

    /** Steps over a tag up to its value. */
    private static @Nullable String takeTagName(Cursor cursor) {
        if (!cursor.take('[')) {
            return null;
        }
        cursor.skipBlanksInLine();
        int start = cursor.index();
        while (cursor.skipLetters() > 0
                || (cursor.index() > start
                        && (Cursor.isDigit(cursor.peek()) || cursor.peek() == '_')
                        && cursor.take(cursor.peek()))) {
            // The name goes on.
        }
        String name = cursor.since(start).toLowerCase(Locale.ROOT);
        cursor.skipBlanksInLine();
        return !name.isEmpty() && cursor.take('"') ? name : null;
    }

    private static boolean atFirstMove(Cursor cursor) {
        if (cursor.peek() != '1') {
            return false;
        } else if (cursor.peek(1) != '.') {
            return Text.isBlank(cursor.peek(1))
                    && (cursor.seesSquare(2) || cursor.seesSquare(3))
                    && WITHOUT_POINTS.matcher(cursor.ahead(40)).lookingAt();
        }
        boolean glued =
                (cursor.seesSquare(2) && cursor.seesSquare(4)) || (cursor.seesSquare(3) && cursor.seesSquare(5));
        return glued
                ? !NUMBERED_GAMES.matcher(cursor.ahead(200)).lookingAt()
                : WITH_POINT.matcher(cursor.ahead(16)).lookingAt();
    }

    /** Steps over the rest of a line that can be no part of a game, such as a title or a Markdown fence. */
    private static boolean skipProse(Cursor cursor) {
        Cursor.Spot spot = cursor.spot();
        if (!cursor.atLineStart()) {
            return false;
        }
        String line = cursor.takeLine();
        if (Prose.holdsGame(line) || Prose.isMoveSized(line) || line.contains("\"]")) {
            cursor.backTo(spot);
            return false;
        }
        return true;
    }

    private void readTags() {
        int lastLine = cursor.line();
        while (cursor.peek() == '[') {
            Cursor.Spot spot = cursor.spot();
            String name = takeTagName(cursor);
            // A game may have no moves at all, and then only a repeated tag shows where the next one starts.
            if (name != null && !tags.add(name) && (SINGULAR.contains(name) || spot.line() > lastLine + 1)) {
                cursor.backTo(spot);
                return;
            }
            String value = name == null ? null : takeTagValue();
            if (name == null || value == null) {
                entry.fail(
                        Fault.Kind.SYNTAX,
                        spot.line(),
                        () -> spot + ", a tag that is cut short or is not like [Result \"34-30\"].");
                cursor.takeLine();
            } else {
                readTag(name, Text.strip(value));
            }
            lastLine = cursor.line();
            skipComments();
        }
    }

    /** Only a quote before the bracket ends it, since many programs do not escape theirs. */
    private @Nullable String takeTagValue() {
        int start = cursor.index();
        boolean escapes = false;
        while (!cursor.atLineEnd()) {
            char c = cursor.next();
            if (c == '\\' && (cursor.take('"') || cursor.take('\\'))) {
                escapes = true;
            } else if (c == '"') {
                int end = cursor.index() - 1;
                cursor.skipBlanksInLine();
                if (cursor.take(']')) {
                    String value = cursor.since(start).substring(0, end - start);
                    return escapes ? Brackets.unescaped(value, "\"\\") : value;
                }
            }
        }
        return null;
    }

    private void readTag(String name, String value) {
        Tag tag = TAGS.get(name);
        if (tag != null) {
            entry.tag(tag, value);
        } else if (name.equals("fen")) {
            entry.startFrom("The FEN tag", value, cursor.line());
        } else if (name.equals("result") && !Results.isNone(value)) {
            Results.read(value)
                    .ifPresentOrElse(
                            entry::add,
                            () -> entry.fail(
                                    Fault.Kind.RESULT,
                                    cursor.line(),
                                    () -> "The Result tag is " + Text.quote(value)
                                            + "; it may be like 47-17, 1-0, 0-1, 1/2-1/2 or *."));
        }
    }

    private void readMoves() {
        boolean expectsMove = true;
        while (!cursor.atEnd() && !(cursor.peek() == '[' && atTag(cursor))) {
            Move move = cursor.takeMove();

            if (move != null) {
                entry.add(move, cursor.line());
                expectsMove = false;
            } else if (!entry.isEmpty() && cursor.peek() == '1' && isNumberOne()) {
                return;
            } else if (takeResult()) {
                return;
            } else if (takeNumber()) {
                expectsMove = true;
            } else if (!takeAnnotation()) {
                skipOther(cursor.spot());
            }
            skipComments();
        }
        if (expectsMove && cursor.atEnd()) {
            int moves = entry.moveCount();
            entry.fail(
                    Fault.Kind.CUT_SHORT,
                    cursor.line(),
                    () -> "The game is cut short: the file ends after " + moves + " moves, where another is due.");
        }
    }

    /** The first move of another game, where this one has no result to end it. */
    private boolean isNumberOne() {
        return cursor.peek(1) == '.'
                ? cursor.peek(2) != '.'
                : cursor.peek(1) == ' ' && cursor.seesSquare(2) && entry.moveCount() > 1;
    }

    private boolean takeResult() {
        Result result = Results.takeScore(cursor);
        if (result != null) {
            entry.add(result);
        }
        return result != null || cursor.take('*');
    }

    /** The points after a number may be left out, but then a move has to follow. */
    private boolean takeNumber() {
        int start = cursor.index();
        boolean glued = Cursor.isDigit(cursor.peek(-1));
        if (cursor.takeNumber(3) < 0) {
            return false;
        }
        int end = cursor.index();
        cursor.skipOneBlank();
        boolean points = false;
        while (cursor.take('.') || cursor.take('…')) {
            points = true;
        }
        if (!points) {
            cursor.moveTo(end);
            Cursor.Spot afterNumber = cursor.spot();
            cursor.skipBlanks();
            points = !glued && cursor.index() > end && cursor.takeMove() != null;
            cursor.backTo(afterNumber);
            cursor.moveTo(points ? end : start);
        }
        return points;
    }

    private boolean takeAnnotation() {
        if (cursor.peek() == '$' && Cursor.isDigit(cursor.peek(1))) {
            cursor.next();
            cursor.takeNumber(9);
            return true;
        }
        return cursor.take('!') || cursor.take('?') || cursor.take(',') || cursor.take("...");
    }

    private void skipOther(Cursor.Spot spot) {
        if (!entry.isEmpty() && !Text.isLineEnd(cursor.peek(1)) && skipProse(cursor)) {
            sink.skipLines(1);
            return;
        }
        entry.addUnreadable(spot);
        do {
            cursor.next();
        } while (!Text.isBlank(cursor.peek()) && !cursor.seesSquare(0));
    }

    /** Steps over blanks, comments and variations. */
    private void skipComments() {
        for (cursor.skipBlanks(); ; cursor.skipBlanks()) {
            switch (cursor.peek()) {
                case '{', '(' -> skipBracketed();
                case ';', '%' -> cursor.takeLine();
                default -> {
                    return;
                }
            }
        }
    }

    private void skipBracketed() {
        int line = cursor.line();
        boolean inComment = false;
        int variations = 0;
        do {
            // One that is never closed must not swallow the games after it.
            if (cursor.atEnd() || (cursor.peek() == '[' && cursor.line() > line && atTag(cursor))) {
                entry.fail(
                        Fault.Kind.CUT_SHORT,
                        line,
                        () -> "The game is cut short: the comment or variation that opens in line " + line
                                + " is never closed.");
                return;
            }
            char c = cursor.next();
            inComment = inComment ? c != '}' : c == '{';
            variations += inComment ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
        } while (inComment || variations > 0);
    }
}
