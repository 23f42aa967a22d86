package games.referee.reversi.record;

import games.referee.reversi.Color;

/** What a record may say about its game, besides the moves and the result. */
public enum Fact {
    EVENT,
    SITE,
    DATE,
    ROUND,
    BLACK,
    WHITE;

    public static Fact nameOf(Color color) {
        return color == Color.BLACK ? BLACK : WHITE;
    }
}
