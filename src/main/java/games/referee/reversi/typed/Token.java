package games.referee.reversi.typed;

/** A piece of a caption, by its indexes in the line. */
record Token(Kind kind, int start, int end) {
    /** Each has a letter, so that the grammar can be written as patterns. */
    enum Kind {
        /** One word, or a few with capitals. */
        NAME('N'),
        /** Words that cannot be a name. */
        TEXT('X'),
        /** Also {@code B+10}. */
        SCORE('S'),
        /** Such as {@code +10}, which may be black's or that of the name before it. */
        MARGIN('M'),
        /** A word for a bye, where it is not the opponent's name. */
        BYE('B'),
        /** Words of a result, such as {@code wins} or {@code on time}. */
        VERDICT('W'),
        DASH('-'),
        VERSUS('V'),
        /** A disc, or a colour in brackets. */
        COLOR('C'),
        // These part a line.
        STOP(','),
        /** That of a game or a table, or in a list. */
        NUMBER(','),
        DATE(','),
        ROUND(',');

        final char letter;

        Kind(char letter) {
            this.letter = letter;
        }

        boolean parts() {
            return letter == ',';
        }
    }

    boolean saysNothing() {
        return kind == Kind.NAME || kind == Kind.TEXT || kind == Kind.STOP || kind == Kind.NUMBER;
    }
}
