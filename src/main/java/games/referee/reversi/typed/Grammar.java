package games.referee.reversi.typed;

import java.util.regex.Pattern;

/** What a typed line can say, as regular expressions whose letters are the {@linkplain Token.Kind kinds} of its tokens. */
final class Grammar {
    private static final String MOVE = "[RUN SQUARE PASS SLIP]";
    private static final String BETWEEN_MOVES = "[COMMA CELL DASH ORDINAL COUNT COLOR REMARK]";
    private static final String CAPITALS = "[NAME COLOR] (?: WORD{0,2} [NAME COLOR]){0,3}";

    /** {@code Ann}, {@code Jan de Wit (white)}, {@code ann_99} or {@code Li, Ann}. */
    private static final String PLAYER =
            "(?: NAME COMMA (?= NAME (?! [WINS LOSES BEATS]) | (?<= ^NAME COMMA | [CELL COUNT DATE] NAME COMMA) NAME))?? (?: "
                    + CAPITALS + " | WORD) MARK?";

    private static final String STARTS = "(?<! [NAME COLOR WORD TITLE] | BY (?= COLOR))";
    private static final String ENDS =
            "(?! [NAME COLOR WORD TITLE] | COMMA NAME (?! [NAME WINS LOSES BEATS DASH VERSUS]))";
    private static final String HOW = "(?: COMMA? BY? SCORE | BY [COUNT WORD] | VERSUS " + PLAYER + " | REMARK)*+";

    /** {@code Bo wins by 10}, {@code Bo beat Ann 40-24}, {@code draw}, {@code 40-24 for white}. */
    private static final String SENTENCE = "(?: " + PLAYER + " WORD? (?: WINS | LOSES | BEATS " + PLAYER + ") | DRAW) "
            + HOW + " (?: (?<= SCORE) (?! FOR) | (?! [WORD TITLE FOR])) | (?: SCORE FOR | ^ WINS [BY FOR]) " + PLAYER;

    /** {@code Ann 37, Bo 27}. */
    private static final String TALLY = STARTS + PLAYER + " COUNT [COMMA CELL DASH VERSUS]? " + PLAYER + " COUNT";

    /** Moves with what people put between them. A word or two among them is a damaged move. */
    static final Pattern MOVES = rule(MOVE + " (?: " + BETWEEN_MOVES + "*+ (?: " + MOVE + " | [WORD NAME NUMBER]{1,2} "
            + BETWEEN_MOVES + "*+ [RUN SQUARE]))*+");

    /** All that is read without a label. */
    static final Pattern PHRASE = rule(String.join(
            "|",
            "(?<tally> " + TALLY + ")",
            "(?<result> " + SENTENCE + " | SCORE)",
            STARTS + "(?<first> " + PLAYER + " COUNT?) REMARK? (?<between> DASH | VERSUS | SCORE) (?<second> " + PLAYER
                    + " COUNT?) " + ENDS,
            STARTS + "(?<margin> " + PLAYER + " (?: SCORE | BY COUNT)) " + ENDS,
            "[DATE HEADING LABEL]"));

    /** One result within a text that is known to give some. */
    static final Pattern RESULT = rule(String.join(
            "|",
            TALLY,
            SENTENCE,
            "^" + PLAYER + " SCORE " + PLAYER,
            "^" + PLAYER + " " + HOW + " (?! [WORD TITLE])",
            "SCORE"));

    /** A known word at the start of a line is a label even without a colon, if this follows it. */
    static final Pattern VALUE_OF_A_LABEL = rule(String.join(
            "|",
            "CELL [^CELL RUN SQUARE]++ CELL? $",
            "CELL? COUNT CELL? COUNT CELL? $",
            "DASH? [SCORE DATE] (?! NAME)",
            "DASH [NAME COLOR WORD TITLE DRAW]"));

    private Grammar() {}

    private static Pattern rule(String rule) {
        return Pattern.compile(Pattern.compile("[A-Z]{2,}")
                .matcher(rule)
                .replaceAll(
                        name -> String.valueOf(Token.Kind.valueOf(name.group()).letter()))
                .replace(" ", ""));
    }
}
