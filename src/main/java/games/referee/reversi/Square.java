package games.referee.reversi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** One of the 64 squares, numbered row by row from a1 (top left) to h8. */
public record Square(int index) {

    private static final Square[] ALL =
            IntStream.range(0, 64).mapToObj(Square::new).toArray(Square[]::new);

    public Square {
        Objects.checkIndex(index, 64);
    }

    public static Square of(int index) {
        return ALL[index];
    }

    /** Both count from 0. */
    public static Square at(int column, int row) {
        return of(8 * row + Objects.checkIndex(column, 8));
    }

    /** The square with the lowest index in a non-empty set. */
    public static Square firstIn(long squares) {
        return of(Long.numberOfTrailingZeros(squares));
    }

    /** The squares of a set, sorted as their names are. */
    public static List<Square> allIn(long squares) {
        List<Square> found = new ArrayList<>(Long.bitCount(squares));
        for (int column = 0; column < 8; column++) {
            for (long rest = squares & (Bitboard.COLUMN_A << column); rest != 0; rest &= rest - 1) {
                found.add(firstIn(rest));
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Reads a name such as {@code f5} or {@code F5}. */
    public static Optional<Square> named(String name) {
        if (name.length() != 2) {
            return Optional.empty();
        }
        int column = "abcdefghABCDEFGH".indexOf(name.charAt(0));
        int row = "12345678".indexOf(name.charAt(1));
        return column < 0 || row < 0 ? Optional.empty() : Optional.of(at(column % 8, row));
    }

    public int column() {
        return index % 8;
    }

    public int row() {
        return index / 8;
    }

    public long bit() {
        return 1L << index;
    }

    @Override
    public String toString() {
        return String.valueOf(new char[] {(char) ('a' + column()), (char) ('1' + row())});
    }
}
