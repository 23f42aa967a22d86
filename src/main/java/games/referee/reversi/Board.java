package games.referee.reversi;

import java.util.Optional;

/** Which squares hold which colour, as two {@link Bitboard} sets. */
public record Board(long black, long white) {

    public static final Board START = new Board(0x0000_0008_1000_0000L, 0x0000_0010_0800_0000L);

    public Board {
        if ((black & white) != 0) {
            throw new IllegalArgumentException(Square.firstIn(black & white) + " holds both colours");
        }
    }

    public static Board of(Color color, long own, long other) {
        return color == Color.BLACK ? new Board(own, other) : new Board(other, own);
    }

    public long discsOf(Color color) {
        return color == Color.BLACK ? black : white;
    }

    /** The colour of the disc on a square, if it has one. */
    public Optional<Color> discOn(Square square) {
        if ((occupied() & square.bit()) == 0) {
            return Optional.empty();
        }
        return Optional.of((black & square.bit()) != 0 ? Color.BLACK : Color.WHITE);
    }

    /**
     * The colour of the disc on an occupied square.
     *
     * @throws IllegalArgumentException if the square is empty
     */
    public Color colorOn(Square square) {
        return discOn(square).orElseThrow(() -> new IllegalArgumentException(square + " is empty"));
    }

    public Board transformed(Symmetry symmetry) {
        return new Board(symmetry.of(black), symmetry.of(white));
    }

    public int emptyCount() {
        return Long.bitCount(~occupied());
    }

    public long occupied() {
        return black | white;
    }

    public long movesOf(Color color) {
        return Bitboard.moves(discsOf(color), discsOf(color.opponent()));
    }

    public boolean canMove(Color color) {
        return movesOf(color) != 0;
    }

    public boolean isFinished() {
        return !canMove(Color.BLACK) && !canMove(Color.WHITE);
    }

    public Score discCount() {
        return new Score(Long.bitCount(black), Long.bitCount(white));
    }

    /** Whose turn it is if nobody has passed. */
    public Color dueByDiscCount() {
        return Long.bitCount(occupied()) % 2 == 0 ? Color.BLACK : Color.WHITE;
    }

    /** The discs that this move flips; none means that it is illegal. */
    public long flips(Color color, Square square) {
        boolean taken = (occupied() & square.bit()) != 0;
        return taken ? 0 : Bitboard.flips(discsOf(color), discsOf(color.opponent()), square.index());
    }

    /** This board with these squares, empty or not, in one colour. */
    public Board with(Color color, long squares) {
        return of(color, discsOf(color) | squares, discsOf(color.opponent()) & ~squares);
    }
}
