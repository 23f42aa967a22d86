package games.referee.reversi.sheet;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.diagram.Printout;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the score sheets of one text. */
public final class Sheets {
    private static final int MOST_LINES = 20;

    /** Rows before this index have been looked at, and are no sheet. */
    private int lookedAt;

    /** Steps over the sheet that starts in the cursor's line, if one does. */
    public @Nullable Draft take(Cursor cursor, boolean expected) {
        if (cursor.index() < lookedAt || !mayBeARow(cursor)) {
            return null;
        }
        Cursor.Spot start = cursor.spot();
        Cursor.Spot end = start;
        cursor.backOverIndent();
        int first = cursor.index();
        List<SheetRow> rows = new ArrayList<>();
        for (int lines = 0; lines < MOST_LINES && !cursor.atEnd(); lines++, cursor.skipBlanks()) {
            int number = cursor.line();
            cursor.backOverIndent();
            String line = cursor.takeLine();
            SheetRow row = SheetRow.of(line, number);
            boolean frame = row != null
                    ? row.isFrame()
                    : lines > 0 && line.indexOf('+') + line.indexOf('|') > -2 && Printout.isRule(line);
            if (frame ? rows.size() == 8 && number > end.line() + 1 : row == null || rows.size() == 8) {
                break;
            } else if (!frame) {
                rows.add(requireNonNull(row));
            }
            end = cursor.spot();
        }
        boolean sheet = isSheet(rows, expected);
        lookedAt = end.at();
        cursor.backTo(sheet ? end : start);
        Draft game = sheet ? new Sheet(rows).read().end() : null;
        if (game != null) {
            game.movesAt(first, end.at());
        }
        return game;
    }

    /** A quick test: the line is not too short, and has no word near its start. */
    private static boolean mayBeARow(Cursor cursor) {
        int word = 0;
        for (int ahead = 0; ahead < 32 && word < 4; ahead++) {
            char c = cursor.peek(ahead);
            if (Text.isLineEnd(c)) {
                return ahead > 4 || (Text.isBlank(cursor.peek(-1)) && !Text.isLineEnd(cursor.peek(-1)));
            }
            word = Cursor.isLetter(c) || Cursor.isDigit(c) ? word + 1 : 0;
        }
        return word < 4;
    }

    /** Whether rows have more numbers than a board in digits or a frame has. A few must be plainly part of a sheet. */
    private static boolean isSheet(List<SheetRow> rows, boolean expected) {
        if (rows.size() < 2) {
            return false;
        }
        int enough = expected ? 1 : rows.size() >= 6 ? 2 : 6 * rows.size();
        BitSet numbers = new BitSet();
        for (int row = 0; row < rows.size() && numbers.cardinality() < enough; row++) {
            List<String> cells = rows.get(row).cells();
            cells.subList(cells.size() > 8 ? 1 : 0, Math.min(cells.size(), 9))
                    .forEach(cell -> numbers.set(Math.max(0, SheetRow.numberIn(cell))));
            numbers.clear(0, expected ? 1 : 3);
        }
        return numbers.cardinality() >= enough;
    }
}
