package games.referee.reversi.format;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultPhrase;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.text.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What GGF and SGF share: games that open with {@code (;}, made of properties such as {@code B[f5]}. */
public final class Brackets implements TextFormat {
    /** The tag for a result of which {@code RE} can hold only a part. */
    public static final String FULL_RESULT = "FullResult";

    private static final Pattern TAG_IN_A_COMMENT = Pattern.compile("(?m)^(\\p{L}[\\p{L}\\p{Nd}_]*+): (.++)");
    private static final int LONGEST_HEAD = 4096;
    private static final Pattern HEADLESS = Pattern.compile("[^\\s\\[]*+\\[\\V*?(?<=[];])[BW]\\[|;?[BW]\\[");

    private final boolean stated;

    /** That of the last game, which holds for one that does not say. */
    private Format syntax;

    Brackets(@Nullable Format from) {
        stated = from == Format.GGF || from == Format.SGF;
        syntax = from == Format.SGF ? from : Format.GGF;
    }

    @Override
    public @Nullable Draft take(Cursor cursor) {
        Cursor.Spot spot = cursor.spot();
        // A line may begin with the number of games on it.
        cursor.takeNumber(9);
        cursor.skipBlanksInLine();
        int opening = openingAt(cursor);
        if (opening == 0) {
            cursor.backTo(spot);
            return null;
        }
        for (int step = 0; step < opening; step++) {
            cursor.next();
        }
        syntax = stated ? syntax : syntaxAt(cursor);
        return (syntax == Format.SGF ? new Sgf(cursor).read() : new Ggf(cursor).read()).end();
    }

    /** Steps over a line, or over as much of it as stands before a game. */
    public static String takeLineBeforeGame(Cursor cursor) {
        int start = cursor.index();
        do {
            cursor.moveTo(cursor.index() + 1);
            cursor.skipInLineTo('(');
        } while (!cursor.atLineEnd() && !atNextGame(cursor));
        return cursor.since(start);
    }

    /** Whether a line has moves as properties. */
    static boolean hasMoves(String line) {
        return (line.contains("B[") || line.contains("W["))
                && (line.charAt(1) == '[' || HEADLESS.matcher(line).lookingAt());
    }

    /** The length of the {@code (;} that stands here, or 0. */
    static int openingAt(Cursor cursor) {
        int semicolon = cursor.peek() == '(' ? afterBlanks(cursor, 1) : 0;
        return semicolon > 0 && cursor.peek(semicolon) == ';' ? semicolon + 1 : 0;
    }

    /** Whether {@code (;} and a property of two letters stand here. */
    static boolean atNextGame(Cursor cursor) {
        int name = cursor.peek() == '(' && cursor.peek(1) == ';' ? afterBlanks(cursor, 2) : 0;
        return name > 0
                && Cursor.isLetter(cursor.peek(name))
                && Cursor.isLetter(cursor.peek(name + 1))
                && cursor.peek(name + 2) == '[';
    }

    private static int afterBlanks(Cursor cursor, int from) {
        int ahead = from;
        while (ahead < from + 9 && Text.isBlank(cursor.peek(ahead))) {
            ahead++;
        }
        return ahead;
    }

    /** The first property that only one of the two has decides. */
    private Format syntaxAt(Cursor cursor) {
        int start = cursor.index();
        Format found = null;
        while (found == null && cursor.index() < start + LONGEST_HEAD && !cursor.atEnd() && openingAt(cursor) == 0) {
            if (cursor.peek() == ';' && cursor.peek(1) == ')') {
                found = Format.GGF;
            } else if (cursor.peek(2) == '[' && Cursor.isLetter(cursor.peek()) && !Cursor.isLetter(cursor.peek(-1))) {
                found = seesOnlySgf(cursor) ? Format.SGF : cursor.sees("bo[") ? Format.GGF : null;
            }
            cursor.moveTo(cursor.index() + distanceToNextClue(cursor));
        }
        cursor.moveTo(start);
        return requireNonNullElse(found, syntax);
    }

    /** To the next name of two letters or sign that opens or ends a game, or some of the way there. */
    private static int distanceToNextClue(Cursor cursor) {
        int ahead = 1;
        for (char c = cursor.peek(1);
                c != ';' && c != '(' && c != '\n' && cursor.peek(ahead + 2) != '[' && ahead < 64; ) {
            c = cursor.peek(++ahead);
        }
        return ahead;
    }

    private static boolean seesOnlySgf(Cursor cursor) {
        return switch (Character.toLowerCase(cursor.peek())) {
            case 'g' -> cursor.sees("gm[") && Cursor.isDigit(cursor.peek(3));
            case 'r' -> cursor.sees("re[b+") || cursor.sees("re[w+");
            default -> cursor.sees("ff[") || cursor.sees("sz[") || cursor.sees("ab[") || cursor.sees("aw[");
        };
    }

    /** Takes moves as nearly all are written, {@code B[f5]} or {@code W[d6//0.01]}, which is quicker than a property. */
    static boolean takeMoves(Cursor cursor, Draft game) {
        int start = cursor.index();
        int last = start;
        while ((cursor.peek() == 'B' || cursor.peek() == 'W') && cursor.peek(1) == '[' && cursor.seesSquare(2)) {
            int end = 4;
            while (cursor.peek(4) == '/' && end < 32 && cursor.peek(end) >= '+' && cursor.peek(end) <= ':') {
                end++;
            }
            if (cursor.peek(end) != ']') {
                break;
            }
            Color color = cursor.peek() == 'B' ? Color.BLACK : Color.WHITE;
            game.add(Move.at(cursor.squareAt(2)).by(color), cursor.line());
            last = cursor.index() + end + 1;
            cursor.moveTo(cursor.index() + end + (cursor.peek(end + 1) == ';' && cursor.peek(end + 2) != ')' ? 2 : 1));
        }
        if (last > start) {
            game.movesAt(start, last);
        }
        return last > start;
    }

    /** Whether a line starts here with what no game in brackets goes on with, so that the game was cut short. */
    static boolean atOtherText(Cursor cursor) {
        int name = 0;
        while (name < 32 && Cursor.isLetter(cursor.peek(name))) {
            name++;
        }
        return ";()".indexOf(cursor.peek()) < 0
                && (name == 0 || cursor.peek(afterBlanks(cursor, name)) != '[')
                && cursor.atLineStart();
    }

    /** Steps over a property's name and returns it in capitals, or steps over whatever else stands here. */
    static @Nullable String takeName(Cursor cursor, Draft game) {
        Cursor.Spot spot = cursor.spot();
        boolean named = cursor.skipLetters() > 0;
        String name = cursor.since(spot.at());
        cursor.skipBlanks();
        if (named && cursor.peek() == '[') {
            return name.toUpperCase(Locale.ROOT);
        }
        game.fail(
                Flaw.Kind.SYNTAX,
                spot.line(),
                () -> spot + "; the game is cut short, or this should be a property such as B[d3].");
        if (!named) {
            do {
                cursor.next();
            } while (!cursor.atLineEnd() && !Cursor.isLetter(cursor.peek()) && ";()".indexOf(cursor.peek()) < 0);
        }
        return null;
    }

    /**
     * Steps over a value in its brackets, and returns it; or null if it is never closed.
     *
     * @param sgf whether a backslash escapes any character, and a value may hold anything but a line that opens a game
     */
    static @Nullable String takeValue(Cursor cursor, Draft game, boolean sgf) {
        cursor.next();
        Cursor.Spot start = cursor.spot();
        boolean escapes = false;
        // A full-width bracket in a name does not close it.
        while (cursor.peek() != ']' || !cursor.isWrittenPlainly()) {
            if (cursor.atEnd() || (openingAt(cursor) > 0 && (cursor.atLineStart() || (!sgf && atNextGame(cursor))))) {
                failCutShort(game.end(), start.line(), sgf ? ")" : ";)");
                if (cursor.line() > start.line()) {
                    // The lines after it may be games.
                    cursor.backTo(start);
                    cursor.takeLine();
                }
                return null;
            }
            boolean backslash = cursor.peek() == '\\' && cursor.isWrittenPlainly();
            cursor.next();
            if (backslash && !cursor.atEnd() && (sgf || cursor.peek() == ']')) {
                escapes = true;
                cursor.next();
            }
            cursor.skipPlainText();
        }
        String value = cursor.since(start.at());
        cursor.next();
        return Text.strip(escapes ? unescaped(value, sgf ? "]\\:[" : "]") : value);
    }

    /** Drops the backslash before each of these characters. */
    static String unescaped(String value, String escaped) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < value.length(); at++) {
            boolean escape =
                    value.charAt(at) == '\\' && at + 1 < value.length() && escaped.indexOf(value.charAt(at + 1)) >= 0;
            plain.append(value.charAt(escape ? ++at : at));
        }
        return plain.toString();
    }

    static void addMove(Draft game, @Nullable Move move, String property, String value, int line) {
        if (move == null) {
            game.addUnreadable(new Cursor.Spot(value, 0, line));
        } else {
            game.add(move.by(property.equals("B") ? Color.BLACK : Color.WHITE), line);
        }
    }

    /** The place of a property is that of its name and its value. */
    static void notePlace(Draft game, String property, int from, int to) {
        if (property.equals("B") || property.equals("W")) {
            game.movesAt(from, to);
        } else if (property.equals("RE")) {
            game.resultAt(Places.Part.WHOLE, new Place.Span(from, to));
        }
    }

    /** Neither format has room for other tags, so Referee writes them in a comment, each on a line as {@code Name: value}. */
    static void readComment(Draft game, String comment, int line) {
        for (Matcher tag = TAG_IN_A_COMMENT.matcher(comment); game.isEmpty() && tag.find(); ) {
            switch (tag.group(1)) {
                case FULL_RESULT -> ResultPhrase.read(tag.group(2), line, game);
                case "Site" -> game.note(Fact.SITE, tag.group(2));
                case "Round" -> game.note(Fact.ROUND, tag.group(2));
                default -> game.keepTag(tag.group(1), tag.group(2));
            }
        }
    }

    static void checkSize(Draft game, String size, int line) {
        if (!size.isEmpty() && !size.equals("8") && !size.equals("8:8")) {
            game.fail(
                    Flaw.Kind.OTHER_GAME,
                    line,
                    () -> "The board size is " + Text.excerpt(size, 9) + "; only size 8 can be judged.");
        }
    }

    static void checkGame(Draft game, String name, int line) {
        if (!name.equalsIgnoreCase("Othello") && !name.equalsIgnoreCase("Reversi") && !name.equals("2")) {
            game.fail(
                    Flaw.Kind.OTHER_GAME,
                    line,
                    () -> "GM says that this is a game of " + Text.quote(name)
                            + "; only Othello, in SGF GM[2], can be judged.");
        }
    }

    static void failCutShort(Draft game, int line, String closing) {
        game.fail(
                Flaw.Kind.CUT_SHORT,
                line,
                () -> "The game is cut short: it stops after " + game.moveCount() + " moves, without its closing '"
                        + closing + "'.");
    }
}
