package games.referee.reversi;

import java.util.Optional;

/** What a board says about whether a disc can be the one that was played last. */
public final class LastMove {
    private LastMove() {}

    /** The discs of {@code own} that could just have been played, as far as their lines tell. */
    public static long candidates(long own, long other) {
        return own & ~Bitboard.CENTRE & Bitboard.besidePairs(own) & ~Bitboard.outflanking(own, other);
    }

    /** Why the last move was not on this square, if it cannot have been. */
    public static Optional<String> refute(Board board, Square square) {
        Color mover = board.discOn(square).orElse(null);
        String why;
        if (mover == null) {
            why = "that square is empty";
        } else if ((square.bit() & Bitboard.CENTRE) != 0) {
            why = "a disc stands there from the start";
        } else if ((square.bit() & Bitboard.besidePairs(board.discsOf(mover))) == 0) {
            why = "a move leaves two discs of its colour in line beside it, and this " + mover + " disc has none";
        } else if ((square.bit() & candidates(board.discsOf(mover), board.discsOf(mover.opponent()))) == 0) {
            why = "it would have flipped "
                    + Square.firstIn(
                            Bitboard.flips(board.discsOf(mover), board.discsOf(mover.opponent()), square.index()))
                    + " too";
        } else if (Occupancy.refute(board.occupied() ^ square.bit()).isPresent()) {
            why = "other discs can only have been played after it";
        } else {
            return Optional.empty();
        }
        return Optional.of("The last move cannot have been " + square + ": " + why + ".");
    }
}
