package games.referee.reversi.diagram;

import games.referee.reversi.diagram.Cell.Gap;
import games.referee.reversi.reading.UnreadableException;
import java.util.ArrayList;
import java.util.List;

/** Checks that written cells make eight rows of eight, so that a short row and a long one never cancel out. */
final class Rows {

    /** A separator that leaves shorter pieces than this on average stands between cells, not rows. */
    private static final int SHORTEST_MEAN_ROW = 5;

    private Rows() {}

    static void check(List<Cell> cells) {
        List<Integer> lengths = lengthsOfRuns(cells);
        int rows = 0;
        for (int length : lengths) {
            if (length % 8 != 0) {
                throw length < 16 && lengths.size() > 1 ? wrongRow(rows + 1, length) : wrongRun(rows + 1, length);
            }
            rows += length / 8;
        }
        if (rows != 8) {
            throw wrongCount(rows);
        }
    }

    /** Splits at the strongest separator that ends rows, and splits again what still holds several. */
    private static List<Integer> lengthsOfRuns(List<Cell> cells) {
        for (Gap gap : Gap.values()) {
            List<List<Cell>> pieces = split(cells, gap);
            if (endsRows(gap, pieces.size(), cells.size())) {
                List<Integer> lengths = new ArrayList<>();
                pieces.forEach(
                        piece -> lengths.addAll(piece.size() < 12 ? List.of(piece.size()) : lengthsOfRuns(piece)));
                return lengths;
            }
        }
        return List.of(cells.size());
    }

    private static boolean endsRows(Gap gap, int pieces, int cells) {
        // A stray double blank is a slip of the hand; one after every row is a layout.
        int fewestPieces = gap == Gap.WIDE_BLANK ? 7 : 2;
        return pieces >= fewestPieces && pieces * SHORTEST_MEAN_ROW <= cells;
    }

    private static List<List<Cell>> split(List<Cell> cells, Gap gap) {
        List<List<Cell>> pieces = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= cells.size(); end++) {
            if (end == cells.size() || cells.get(end).gaps().contains(gap)) {
                pieces.add(cells.subList(start, end));
                start = end;
            }
        }
        return pieces;
    }

    static UnreadableException wrongCount(int rows) {
        return new UnreadableException("The board has " + rows + " rows; it needs 8 rows of 8 cells.");
    }

    static UnreadableException wrongRow(int row, int length) {
        return new UnreadableException("In this board, row " + row + " has " + length
                + (length == 1 ? " cell" : " cells") + "; it needs 8 rows of 8.");
    }

    private static UnreadableException wrongRun(int row, int length) {
        return new UnreadableException(
                "From row " + row + " on, " + length + " cells stand together; a board is 8 rows" + " of 8.");
    }
}
