package games.referee.reversi.reading;

import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Places;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a part of a record is, by the words of a table's header or of a label. */
public enum Role {
    MOVES("moves move transcript movelist sequence record kifu zetten coups 棋譜"),
    START("start fen startposition startingposition startboard"),
    RESULT("result results outcome uitslag resultaat résultat ergebnis 結果"),
    SCORE("score discs disks stones stenen 石数"),
    WINNER("winner won winnaar vainqueur 勝者"),
    MARGIN("margin diff difference 石差"),
    REASON("reason termination"),
    BLACK_SCORE("blackscore blackdiscs score1 黒石数"),
    WHITE_SCORE("whitescore whitediscs score2 白石数"),
    BLACK("black b blackname blackplayer player1 playera pb zwart noir noirs schwarz 黒 黒番"),
    WHITE("white w whitename whiteplayer player2 playerb pw wit blanc blancs weiss weiß 白 白番"),
    EVENT("event tournament toernooi tournoi 大会"),
    SITE("site"),
    DATE("date datum 日付"),
    /** It is the date where there is no other. */
    YEAR("year"),
    ROUND("round rd rnd ronde runde"),
    /** Text that is kept, and is never taken for moves, names or a result. */
    NOTE("note notes comment comments remark remarks opening aswritten"),
    OTHER("");

    private static final int LONGEST_NAME = 48;

    /** Words that add nothing to the others. */
    private static final Set<String> FILLERS =
            Set.of("game final name player speler of s by list disc disk board position number no nr".split(" "));
    /** With a colour, these are its score. Alone, they may as well head a table of standings. */
    private static final Set<String> COUNTS = Set.of("count", "points", "pts");

    private static final Map<String, Role> BY_WORD = Text.byWord(values(), role -> role.words);

    private final String words;

    Role(String words) {
        this.words = words;
    }

    /** Word by word, so that {@code blackPlayerName} and {@code Black player} are the same. */
    public static Role of(String name) {
        if (name.length() > LONGEST_NAME) {
            return OTHER;
        }
        List<String> words = wordsOf(name);
        Role role = BY_WORD.get(words.size() == 1 ? words.get(0) : String.join("", words));
        role = role != null ? role : words.size() < 2 ? OTHER : ofWords(words);
        // A remark in brackets may say how a column is written, but not that white comes first.
        int bracket = name.indexOf('(');
        Role before = role == OTHER && bracket > 0 ? of(name.substring(0, bracket)) : role;
        return before == NOTE || !name.regionMatches(true, bracket, "(w", 0, 2) ? before : role;
    }

    /** Words that are not known may only stand before a colour and what is said of it, as in {@code ftdBlackScore}. */
    private static Role ofWords(List<String> words) {
        Role color = OTHER;
        Role thing = OTHER;
        boolean qualified = false;
        boolean named = false;
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            Role role = BY_WORD.getOrDefault(word, OTHER);
            if (word.equals("player")
                    && index + 1 < words.size()
                    && words.get(index + 1).length() == 1) {
                role = BY_WORD.getOrDefault(word + words.get(index + 1), OTHER);
                index += role == OTHER ? 0 : 1;
            }
            boolean counts = COUNTS.contains(word) && (thing == OTHER || thing == SCORE);
            if (role.isName() && (color == OTHER || color == role)) {
                color = role;
            } else if (counts || (role != OTHER && !role.isName() && (thing == OTHER || thing == role))) {
                thing = counts ? SCORE : role;
            } else if (FILLERS.contains(word)) {
                named |= color != OTHER && (word.equals("name") || word.equals("player"));
                // The number of a round is the round, but that of a player or a move is not.
                qualified |= word.startsWith("n") && !word.equals("name") && thing != ROUND;
            } else if (color == OTHER && thing == OTHER) {
                qualified = true;
            } else {
                return OTHER;
            }
        }
        if (color == OTHER) {
            return qualified || !Collections.disjoint(words, COUNTS) ? OTHER : thing;
        } else if (thing == SCORE || thing == RESULT) {
            return color == BLACK ? BLACK_SCORE : WHITE_SCORE;
        }
        return thing == OTHER && (named || !qualified) ? color : OTHER;
    }

    /** In lower case. A capital after a small letter starts a word, and so does a digit. */
    private static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>(2);
        String text = Text.narrow(name);
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at == text.length() ? ' ' : text.charAt(at);
            boolean inAWord = Character.isLetterOrDigit(c);
            if (at > start
                    && (!inAWord
                            || Cursor.isDigit(c) != Cursor.isDigit(text.charAt(at - 1))
                            || (Character.isUpperCase(c) && Character.isLowerCase(text.charAt(at - 1))))) {
                words.add(text.substring(start, at).toLowerCase(Locale.ROOT));
                start = at;
            }
            start = inAWord ? start : at + 1;
        }
        return words;
    }

    public boolean isName() {
        return this == BLACK || this == WHITE;
    }

    public boolean isResult() {
        return compareTo(RESULT) >= 0 && compareTo(WHITE_SCORE) <= 0;
    }

    /** For one that is a result. */
    public Places.Part part() {
        return switch (this) {
            case BLACK_SCORE -> Places.Part.BLACK_DISCS;
            case WHITE_SCORE -> Places.Part.WHITE_DISCS;
            case WINNER -> Places.Part.WINNER;
            case MARGIN -> Places.Part.MARGIN;
            case REASON -> Places.Part.REASON;
            default -> Places.Part.WHOLE;
        };
    }

    public @Nullable Fact fact() {
        return switch (this) {
            case BLACK -> Fact.BLACK;
            case WHITE -> Fact.WHITE;
            case EVENT -> Fact.EVENT;
            case SITE -> Fact.SITE;
            case DATE, YEAR -> Fact.DATE;
            case ROUND -> Fact.ROUND;
            default -> null;
        };
    }
}
