package games.referee.reversi;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules square by square, as slowly and plainly as they can be written, to hold the bitboards against. */
final class PlainBoard {
    private final Color[][] cells = new Color[8][8];

    PlainBoard(Board board) {
        for (int index = 0; index < 64; index++) {
            for (Color color : Color.values()) {
                if ((board.discsOf(color) >>> index & 1) == 1) {
                    cells[index / 8][index % 8] = color;
                }
            }
        }
    }

    Set<Square> flips(Color color, Square square) {
        Set<Square> flips = new HashSet<>();
        for (int down = -1; down <= 1 && at(square.row(), square.column()) == null; down++) {
            for (int right = -1; right <= 1; right++) {
                List<Square> run = new ArrayList<>();
                int row = square.row() + down;
                int column = square.column() + right;
                for (; at(row, column) == color.opponent(); row += down, column += right) {
                    run.add(Square.at(column, row));
                }
                if (at(row, column) == color) {
                    flips.addAll(run);
                }
            }
        }
        return flips;
    }

    Set<Square> moves(Color color) {
        return IntStream.range(0, 64)
                .mapToObj(Square::of)
                .filter(square -> !flips(color, square).isEmpty())
                .collect(Collectors.toSet());
    }

    private @Nullable Color at(int row, int column) {
        return row < 0 || row > 7 || column < 0 || column > 7 ? null : cells[row][column];
    }
}
