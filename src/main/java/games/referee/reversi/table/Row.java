package games.referee.reversi.table;

import games.referee.reversi.Result;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.ResultText;
import java.util.List;

/**
 * The cells of one row.
 *
 * @param index of its start in the whole text
 * @param text its first line, as it is written
 */
record Row(int line, int index, String text, List<String> cells) {
    /** Programs leave out the empty cells at the end of a row. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** Whether it has nothing but the dashes with which Markdown underlines a header, if that. */
    boolean isEmpty() {
        for (String cell : cells) {
            if (!cell.isEmpty()
                    && ("-:".indexOf(cell.charAt(0)) < 0 || !cell.chars().allMatch(c -> c == '-' || c == ':'))) {
                return false;
            }
        }
        return true;
    }

    static boolean holdsMoves(String cell) {
        int squares = Clues.squaresInARow(cell);
        return squares >= Clues.RUN && (8 * squares > cell.length() || cell.contains("://"));
    }

    /** Whether a cell is a result even without a header that says so. */
    static boolean holdsAResult(String cell) {
        if (cell.isEmpty() || cell.length() > 40) {
            return false;
        }
        Cursor cursor = new Cursor(cell);
        if (Clues.takeDateOrTime(cursor) && !cell.endsWith(":00")) {
            return false;
        }
        cursor.moveTo(0);
        Result score = ResultText.takeScore(cursor);
        // A column of colours is the winner's, or says that the names are in no order.
        return score == null
                ? cell.length() > 2
                        && Cursor.isLetter(cell.charAt(0))
                        && ResultText.read(cell).isPresent()
                : score instanceof Result.Victory || Clues.fillsABoard(score);
    }
}
