package games.referee.reversi.typed;

import games.referee.text.Text;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A word or a sign of a typed line.
 *
 * @param role that of a {@link Kind#LABEL}
 */
record Token(Kind kind, int start, int end, Role role) {

    /** Some kinds are known by their words. */
    enum Kind {
        /** Moves in one word, sound or damaged: {@code f5d6c3}. */
        RUN,
        SQUARE,
        PASS("pass pa ps -- @@ パス"),
        /** What looks like a move and is none: {@code x9}, {@code ??}. */
        SLIP,
        COLOR("black white b w x o ● ○ ⚫ ⚪ 黒 白"),
        /** A colour in brackets, after a name. */
        MARK,
        /** A word with a capital, or in a script that has none. */
        NAME,
        WORD,
        /** A word that makes a title of what would otherwise pass for a name. */
        TITLE("othello reversi club season league tournament championship championships open cup final finals round"
                + " games results night spring summer autumn winter total"),
        /** One or two digits. */
        COUNT,
        /** The number of a move or an item: {@code 12.} */
        ORDINAL,
        NUMBER,
        /** A score, points or a margin. */
        SCORE,
        DATE,
        /** A known word and its colon. */
        LABEL,
        /** Any other word and its colon, or a numbered heading such as {@code Game 2}. */
        HEADING,
        DASH("- – — -> → > / •"),
        VERSUS("vs v versus tegen against"),
        WINS("win wins won wint"),
        BEATS("beat beats def defeated defeats"),
        LOSES("lost loses resigned resigns forfeits forfeited"),
        DRAW("draw drawn tie"),
        BY("by with on"),
        FOR("for to voor"),
        /** What says nothing that matters: an aside in brackets, a comment, a unit. */
        REMARK("discs disks stones points at"),
        /** A comma and a blank, or a bracket. It may stand within a name or a result. */
        COMMA,
        /** What parts cells: a tab, two blanks, a semicolon, a bar or a bare comma. */
        CELL;

        private static final Map<String, Kind> BY_WORD = Stream.of(values())
                .flatMap(kind -> Text.words(kind.words, 100).stream().map(word -> Map.entry(word, kind)))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

        private final String words;

        Kind() {
            this("");
        }

        Kind(String words) {
            this.words = words;
        }

        static Kind of(String word) {
            boolean capital = Character.isLetter(word.charAt(0)) && !Character.isLowerCase(word.charAt(0));
            return BY_WORD.getOrDefault(word.toLowerCase(Locale.ROOT), capital ? NAME : WORD);
        }

        boolean isMove() {
            return compareTo(SLIP) <= 0;
        }

        boolean isWord() {
            return this == COLOR || this == NAME || this == WORD || this == TITLE;
        }

        boolean isSeparator() {
            return this == COMMA || this == CELL;
        }

        /** Its letter in a {@link Grammar} rule. */
        @SuppressWarnings("EnumOrdinal")
        char letter() {
            return (char) ('À' + ordinal());
        }
    }

    Token as(Kind other) {
        return new Token(other, start, end, role);
    }
}
