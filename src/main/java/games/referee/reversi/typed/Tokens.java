package games.referee.reversi.typed;

import games.referee.reversi.Result;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.typed.Token.Kind;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Cuts a caption into tokens. */
final class Tokens {
    private static final int LONGEST_NAME = 6;
    private static final char ESCAPE = '\033';
    private static final List<String> MARKS = List.of("(b)", "(w)", "(black)", "(white)");
    private static final Set<String> EVERYDAY = Set.of("time", "show");
    private static final Pattern INITIALS = Pattern.compile(" (?:\\p{Lu}\\. ?)++(?!\\p{Lu})");

    /** The words that mean something in a caption, besides those of a result. */
    private enum Word {
        VERSUS("vs v versus 対"),
        ROUND("round rd rnd ronde runde"),
        /** With a number after it, it only counts the games. */
        COUNTER("game table board match"),
        COLOR("black white"),
        /** It may lead to a reason, as in "on time". */
        LEAD("on by no"),
        /** It has no capital, even in a name. */
        PARTICLE("van von de der den ten ter te di da del della dos du la le al el bin op het 't y"),
        /** Its full stop ends no sentence. */
        TITLE("mr mrs ms dr jr sr st"),
        PLAIN("");

        private static final Map<String, Word> BY_SPELLING = Text.byWord(values(), word -> word.spellings);

        private final String spellings;

        Word(String spellings) {
            this.spellings = spellings;
        }
    }

    private final Cursor cursor;
    private final List<Token> tokens = new ArrayList<>();
    /** How many words the last token has, while another may still be added to it. */
    private int words;
    /** Whether the last word may be followed by another in a name. */
    private boolean nameGoesOn;

    private boolean afterAVerdict;
    /** The place among the tokens of a bracket that is still open. */
    private int bracket = -1;

    private Tokens(String text) {
        this.cursor = new Cursor(text);
    }

    static List<Token> of(String text) {
        return new Tokens(text).read();
    }

    private List<Token> read() {
        while (!cursor.atEnd()) {
            int gap = cursor.index();
            cursor.skipBlanks();
            // Two blanks or a tab part columns, and so end a name.
            words = cursor.index() > gap + 1 || cursor.peek(-1) == '\t' ? 0 : words;
            int start = cursor.index();
            if (!cursor.atEnd() && !takeMargin(start) && !takeFigures(start) && !takeWord(start)) {
                takeSign(start);
            }
        }
        return tokens;
    }

    private boolean takeMargin(int start) {
        char first = cursor.peek();
        boolean sign = first == '+' || (first == '-' && Text.isBlank(cursor.peek(-1)));
        if (sign ? !Cursor.isDigit(cursor.peek(1)) : !cursor.sees("b+") && !cursor.sees("w+")) {
            return false;
        }
        do {
            cursor.next();
        } while (cursor.peek() == '+' || Character.isLetterOrDigit(cursor.peek()));
        return add(sign ? Kind.MARGIN : Kind.SCORE, start);
    }

    private boolean takeFigures(int start) {
        Result score = ResultText.takeScore(cursor);
        int end = cursor.index();
        // Between two names, 20:43 is no time of day.
        boolean betweenNames = lastIs(Kind.NAME) && cursor.peek() == ' ' && Character.isLetter(cursor.peek(1));
        cursor.moveTo(start);
        if (!(betweenNames && Clues.fillsABoard(score)) && Clues.takeDateOrTime(cursor)) {
            String written = cursor.since(start);
            // Within a sentence it may be any date, and in square brackets it is a chat's stamp.
            boolean ofAGame = words == 0 && cursor.peek(-written.length() - 1) != '[';
            return add(ofAGame && written.lastIndexOf(':', 2) < 0 ? Kind.DATE : Kind.STOP, start);
        }
        cursor.moveTo(end);
        return score != null && add(Kind.SCORE, start);
    }

    private boolean takeWord(int start) {
        String text = nextWord();
        if (text.isEmpty()) {
            return false;
        }
        String key = text.toLowerCase(Locale.ROOT);
        // A capital V is an initial.
        Word word = text.equals("V") ? Word.PLAIN : Word.BY_SPELLING.getOrDefault(key, Word.PLAIN);
        if (word == Word.VERSUS || word == Word.TITLE || isAnInitial(text)) {
            cursor.take('.');
        }
        if (word == Word.VERSUS) {
            return add(Kind.VERSUS, start);
        } else if (Clues.isABye(key) && !(key.equals("bye") && isInAPairing())) {
            return add(Kind.BYE, start);
        } else if (isAVerdict(text, word)) {
            return add(Kind.VERDICT, start);
        } else if (word == Word.COLOR && words == 0 && cursor.peek() == ' ' && Character.isUpperCase(cursor.peek(1))) {
            return add(Kind.COLOR, start);
        } else if (!opensAPhrase() || !takeNumbering(key, word, start)) {
            addToAName(text, word, start);
        }
        return true;
    }

    private boolean isAVerdict(String text, Word word) {
        if (word == Word.LEAD && !afterAVerdict) {
            int end = cursor.index();
            cursor.skipBlanksInLine();
            String next = nextWord();
            cursor.moveTo(end);
            return ResultWord.reasonIn(next) != null;
        }
        // Won is a Korean name, and an everyday word says nothing unless it has brackets to itself.
        ResultWord said = text.equals("Won") ? null : ResultWord.of(text);
        return afterAVerdict
                ? said != null || isANumber(text)
                : said != null
                        && said != ResultWord.FILLER
                        && (!EVERYDAY.contains(text.toLowerCase(Locale.ROOT)) || cursor.peek(-5) == '(');
    }

    /** {@code Round 2}, {@code R2}, {@code Game 3} or a bare number. */
    private boolean takeNumbering(String key, Word word, int start) {
        int end = cursor.index();
        if (key.length() < 4 && isANumber(key)) {
            return add(Kind.NUMBER, start);
        } else if (key.length() < 4 && key.charAt(0) == 'r' && isANumber(key.substring(1))) {
            return add(Kind.ROUND, start + 1);
        } else if (word == Word.ROUND || word == Word.COUNTER) {
            cursor.take('.');
            cursor.skipBlanks();
            cursor.take('#');
            int number = cursor.index();
            if (cursor.takeNumber(3) >= 0 && !Character.isLetter(cursor.peek())) {
                return add(word == Word.ROUND ? Kind.ROUND : Kind.STOP, number);
            }
        }
        cursor.moveTo(end);
        return false;
    }

    /** In a name of several words, each has a capital, and only an initial may follow one with digits. A year is in no name. */
    private void addToAName(String text, Word word, int start) {
        Token before = words++ == 0 ? null : tokens.remove(tokens.size() - 1);
        boolean capital = !Character.isLowerCase(text.charAt(0)) || word == Word.PARTICLE || text.indexOf('\'') == 1;
        boolean name = before == null
                ? capital || !afterAVerdict
                : before.kind() == Kind.NAME
                        && nameGoesOn
                        && capital
                        && words <= LONGEST_NAME
                        && (isAnInitial(text) || !Text.hasADigit(cursor.between(before.start(), before.end())));
        boolean year = text.length() == 4 && isANumber(text);
        nameGoesOn = capital && !Cursor.isDigit(text.charAt(0));
        tokens.add(new Token(
                name && !year ? Kind.NAME : Kind.TEXT, before == null ? start : before.start(), cursor.index()));
    }

    private void takeSign(int start) {
        if (cursor.peek() == '(' && MARKS.stream().anyMatch(cursor::take)) {
            add(Kind.COLOR, start);
            return;
        }
        char sign = cursor.next();
        boolean closes = sign == ')' || sign == ']';
        if ("\"“”\uFE0F".indexOf(sign) >= 0
                || (sign == ',' && words > 0 && cursor.peek(2) == '.' && cursor.sees(INITIALS, 16))) {
            // The name goes on, as in Smith, J.
            return;
        } else if (closes
                && bracket > 0
                && "NXC".indexOf(tokens.get(bracket - 1).kind().letter) >= 0
                && tokens.subList(bracket, tokens.size()).stream().allMatch(Token::saysNothing)) {
            // It is an aside such as a rating or a country, which may stand inside a caption.
            tokens.subList(bracket, tokens.size()).clear();
            words = 0;
        } else if (!ResultText.isDash(sign) || !lastIs(Kind.DASH)) {
            add("●○⚫⚪".indexOf(sign) >= 0 ? Kind.COLOR : ResultText.isDash(sign) ? Kind.DASH : Kind.STOP, start);
        }
        bracket = sign == '(' || sign == '[' ? tokens.size() - 1 : closes ? -1 : bracket;
    }

    /** Steps over a word, which may be such as {@code J.-P} or {@code pyflip-0.9}. */
    private String nextWord() {
        int start = cursor.index();
        while (isInAWord(0)
                || (cursor.index() > start
                        && "-./".indexOf(cursor.peek()) >= 0
                        && (isInAWord(1) || cursor.sees(".-")))) {
            cursor.next();
        }
        return cursor.since(start);
    }

    private boolean isInAWord(int ahead) {
        char c = cursor.peek(ahead);
        if (c < 0x80) {
            // A terminal's colour code stays in the name, where it shows, and does not leave a part of itself there.
            boolean code = c == ESCAPE || (c == '[' && cursor.peek(ahead - 1) == ESCAPE);
            return Cursor.isLetter(c) || Cursor.isDigit(c) || code || "'_@&".indexOf(c) >= 0;
        }
        int point = Character.isHighSurrogate(c)
                ? Character.toCodePoint(c, cursor.peek(ahead + 1))
                : Character.isLowSurrogate(c) ? Character.toCodePoint(cursor.peek(ahead - 1), c) : c;
        return c == '’' || c == '・' || (c != '\uFE0F' && Character.isUnicodeIdentifierPart(point) && !Text.isBlank(c));
    }

    private boolean opensAPhrase() {
        return words == 0
                && (tokens.isEmpty()
                        || lastIs(Kind.DASH)
                        || tokens.get(tokens.size() - 1).kind().parts());
    }

    private boolean isInAPairing() {
        return lastIs(Kind.DASH)
                || lastIs(Kind.VERSUS)
                || lastIs(Kind.SCORE)
                || ResultText.isDash(cursor.peek(1))
                || cursor.sees(" vs");
    }

    private static boolean isAnInitial(String word) {
        int last = word.length() - 1;
        return Character.isLetter(word.charAt(last)) && (last == 0 || ".-".indexOf(word.charAt(last - 1)) >= 0);
    }

    private static boolean isANumber(String word) {
        return !word.isEmpty()
                && Character.isDigit(word.charAt(0))
                && word.chars().allMatch(Character::isDigit);
    }

    private boolean add(Kind kind, int start) {
        tokens.add(new Token(kind, start, cursor.index()));
        afterAVerdict = kind == Kind.VERDICT || (afterAVerdict && !kind.parts());
        words = 0;
        return true;
    }

    private boolean lastIs(Kind kind) {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).kind() == kind;
    }
}
