package games.referee.reversi.reading;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.record.Award.Reason;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A result in figures, in words or both: {@code 37-27}, {@code Bo +10}, {@code Bo beat Ann 37-27}, {@code 0-1 (on time)}.
 * It goes by the text and the players' names alone, and every word has to be understood.
 */
public final class ResultPhrase {
    public static final String FORMS =
            "a result is like 37-27, 1-0, 1/2-1/2, B+10, Bo wins or 0-1 (on time), and a name in it is a colour or one of the two players";

    private static final int LONGEST = 300;
    /** As SGF and GGF write an award: {@code W+R} and {@code -64.000:t}. */
    private static final Pattern CODED = Pattern.compile("(?i)([BW])\\+([a-z])[a-z]{0,9}|([-+]?[\\d.]{1,12}):([rts])");

    private static final Pattern DATE = Pattern.compile(
            "\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}\\b.*|\\d\\d?[-/.] ?\\p{L}{3}\\.?|\\p{L}{3}[-/ ]\\d\\d|\\d{5}");

    private final String text;
    private final Cursor cursor;
    private final Draft game;
    private final List<Result> results = new ArrayList<>(2);
    /** A player who has been named, and of whom nothing has been said yet. */
    private @Nullable Color subject;
    /** The winner of a sentence that a score or a margin may still follow. */
    private @Nullable Color winner;

    /** The other player of that sentence, who may be named without a verb. */
    private @Nullable Color object;

    private @Nullable Reason reason;
    /** Whether a name or a verb stood alone, which only a reason excuses. */
    private boolean incomplete;

    private ResultPhrase(String text, Draft game) {
        this.text = text;
        this.cursor = new Cursor(text);
        this.game = game;
    }

    /** Gives a game what the text says, or else a flaw. */
    public static void read(String text, int line, Draft game) {
        if (!tryToRead(text, game)) {
            game.fail(
                    Flaw.Kind.RESULT,
                    line,
                    () -> "The result in line " + line + " is " + Text.quote(text)
                            + (DATE.matcher(text).matches()
                                    ? ", which a spreadsheet seems to have turned into a date. Format the column as text, and type it again."
                                    : "; " + FORMS + "."));
        }
    }

    /** Leaves the game alone if the text is no result. */
    public static boolean tryToRead(String text, Draft game) {
        if (text.length() > LONGEST) {
            return false;
        }
        boolean isAName = text.equalsIgnoreCase(game.fact(Fact.BLACK)) || text.equalsIgnoreCase(game.fact(Fact.WHITE));
        Result plain = isAName ? null : ResultText.read(text).orElse(null);
        if (plain != null) {
            game.add(plain);
            return true;
        } else if (text.equalsIgnoreCase(WrittenGame.BYE)) {
            game.note(game.fact(Fact.BLACK) == null ? Fact.BLACK : Fact.WHITE, WrittenGame.BYE);
            return game.toGame().isBye();
        }
        return (!isAName && ResultText.isNone(text)) || readCoded(text, game) || new ResultPhrase(text, game).read();
    }

    /** Whether a text is an award as SGF or GGF writes it. If so, the game is given it. */
    public static boolean readCoded(String text, Draft game) {
        Matcher coded = text.indexOf('+') == 1 || text.indexOf(':') > 0 ? CODED.matcher(text) : null;
        if (coded == null || !coded.matches()) {
            return false;
        }
        boolean sgf = coded.group(1) != null;
        double margin = sgf ? coded.group(1).equalsIgnoreCase("B") ? 1 : -1 : ResultText.decimal(coded.group(3));
        if (margin > 0 || margin < 0) {
            game.add(new Result.Victory(margin > 0 ? Color.BLACK : Color.WHITE, text));
        }
        game.awardedFor(
                switch (coded.group(sgf ? 2 : 4).toLowerCase(Locale.ROOT)) {
                    case "t" -> Reason.ON_TIME;
                    case "f" -> Reason.FORFEIT;
                    default -> Reason.RESIGNED;
                });
        game.recordedAs(text);
        return true;
    }

    private boolean read() {
        for (skipSigns(); !cursor.atEnd(); skipSigns()) {
            if (!takePlayer() && !takeFigures() && !takeWord()) {
                return false;
            }
        }
        if (subject != null && results.isEmpty() && !incomplete) {
            // A name on its own is the winner's.
            results.add(Result.Victory.of(subject));
        } else if ((subject != null && subject != object) || (reason == null && (incomplete || results.isEmpty()))) {
            return false;
        }
        // A score says more than the name of the winner, so it is the one to show.
        results.sort(Comparator.comparing(Result.Victory.class::isInstance));
        if (reason != null && !game.hasAResult()) {
            game.recordedAs(text);
        }
        results.forEach(game::add);
        if (reason != null) {
            game.awardedFor(reason);
        }
        return true;
    }

    private void skipSigns() {
        while (!cursor.atEnd()
                && (Text.isBlank(cursor.peek())
                        || "()[],.;:!".indexOf(cursor.peek()) >= 0
                        || (ResultText.isDash(cursor.peek()) && !Cursor.isDigit(cursor.peek(1))))) {
            cursor.next();
        }
    }

    /** The longest name that stands here. One that fits both players is nobody's. */
    private boolean takePlayer() {
        int black = Math.max(lengthOf(game.fact(Fact.BLACK)), lengthOf("black"));
        int white = Math.max(lengthOf(game.fact(Fact.WHITE)), lengthOf("white"));
        Color player = black > white ? Color.BLACK : Color.WHITE;
        // Only a verb may stand between two names, except in "Bo (Ann resigned)".
        if (black == white || player == subject) {
            return false;
        } else if (subject != null && subject != object) {
            results.add(Result.Victory.of(subject));
            incomplete = true;
        }
        cursor.moveTo(cursor.index() + Math.max(black, white));
        subject = player;
        return true;
    }

    private int lengthOf(@Nullable String name) {
        return name != null
                        && text.regionMatches(true, cursor.index(), name, 0, name.length())
                        && !Character.isLetterOrDigit(cursor.peek(name.length()))
                ? name.length()
                : 0;
    }

    private boolean takeFigures() {
        Result score = ResultText.takeScore(cursor);
        if (score instanceof Result.Exact exact && winner != null && exact.sign() == -winner.sign()) {
            // In a sentence, the larger number is the winner's.
            results.add(new Result.Exact(exact.stated().reversed()));
        } else if (score instanceof Result.Victory points && winner != null && points.winner() != null) {
            results.add(Result.Victory.of(winner));
        } else if (score != null) {
            results.add(score);
        } else {
            return takeMargin();
        }
        return subject == null || subject == object;
    }

    private boolean takeMargin() {
        Color whose = cursor.take('+') && subject != null ? subject : winner;
        int size = cursor.takeNumber(2);
        if (whose == null || size < 0) {
            return false;
        }
        results.add(new Result.BlackMargin(whose.sign() * size, (whose == Color.BLACK ? "+" : "-") + size));
        subject = null;
        return true;
    }

    private boolean takeWord() {
        int start = cursor.index();
        do {
            cursor.skipLetters();
        } while (cursor.index() > start && Cursor.isLetter(cursor.peek(1)) && cursor.take('-'));
        boolean led = text.startsWith("by ", start - 3) || text.startsWith("on ", start - 3);
        ResultWord word = ResultWord.of(cursor.since(start));
        if (word == null) {
            return false;
        } else if (word == ResultWord.DRAW) {
            results.add(Result.Victory.of(null));
        } else if (word.sign != 0 && subject != null) {
            winner = word.sign > 0 ? subject : subject.opponent();
            results.add(Result.Victory.of(winner));
            object = subject.opponent();
            subject = null;
        } else if (word.sign != 0) {
            incomplete = true;
        }
        if (word.reason != null) {
            reason = reason == null ? word.reason : reason;
            winner = null;
        }
        // "White forfeit" does not say whether white gave it or got it, as "White by forfeit" does.
        return word.reason == null || subject == null || subject == object || led;
    }
}
