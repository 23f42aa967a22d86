package games.referee.reversi;

public enum Color {
    BLACK,
    WHITE;

    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    @Override
    public String toString() {
        return this == BLACK ? "black" : "white";
    }
}
