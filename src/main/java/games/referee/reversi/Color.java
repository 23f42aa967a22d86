package games.referee.reversi;

import org.jspecify.annotations.Nullable;

public enum Color {
    BLACK,
    WHITE;

    /** Who leads by black's margin; null if that is 0. */
    public static @Nullable Color leaderBy(int margin) {
        return margin == 0 ? null : margin > 0 ? BLACK : WHITE;
    }

    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** 1 for black and -1 for white, which turns black's margin into this side's and back. */
    public int sign() {
        return this == BLACK ? 1 : -1;
    }

    @Override
    public String toString() {
        return this == BLACK ? "black" : "white";
    }
}
