package games.referee.reversi.sheet;

import games.referee.reversi.reading.Cursor;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a score sheet, with any frame still on it.
 *
 * @param ends where each cell ends in the line, if only blanks part them; otherwise none
 */
record SheetRow(int line, List<String> cells, List<Integer> ends) {
    static final int EMPTY = 0;
    static final int ILLEGIBLE = -1;

    private static final String EMPTY_MARKS = ".-_・·";
    private static final int LONGEST_LINE = 120;
    private static final int MOST_CELLS = 14;

    /** The row that a line is, if it has nothing but numbers and short marks. */
    static @Nullable SheetRow of(String written, int line) {
        if (written.length() > LONGEST_LINE || written.length() < 7) {
            return null;
        }
        String text = Text.narrow(written).replace('│', '|').replace('"', ' ');
        char delimiter = delimiterOf(text);
        List<String> cells = new ArrayList<>();
        List<Integer> ends = new ArrayList<>();
        int start = 0;
        char[] chars = text.toCharArray();
        for (int at = 0; at <= chars.length; at++) {
            if (at == chars.length || (delimiter == ' ' ? Text.isBlank(chars[at]) : chars[at] == delimiter)) {
                String cell = at == start ? "" : text.substring(start, at);
                cell = delimiter == ' ' ? cell : Text.strip(cell);
                if (cell.length() > 3 || cells.size() == MOST_CELLS) {
                    return null;
                } else if (delimiter != ' ' || !cell.isEmpty()) {
                    cells.add(cell);
                    ends.add(at);
                }
                start = at + 1;
            }
        }
        int words = 0;
        for (String cell : cells) {
            words +=
                    cell.length() > 1 && Character.isLetter(cell.charAt(0)) && cell.charAt(0) != cell.charAt(1) ? 1 : 0;
        }
        return cells.size() < 4 || words > 1 ? null : new SheetRow(line, cells, delimiter == ' ' ? ends : List.of());
    }

    private static char delimiterOf(String text) {
        for (char delimiter : new char[] {'|', ';', ',', '\t'}) {
            if (text.indexOf(delimiter) != text.lastIndexOf(delimiter)) {
                return delimiter;
            }
        }
        return ' ';
    }

    /** The move number in a cell, or else {@link #EMPTY} or {@link #ILLEGIBLE}. */
    static int numberIn(String cell) {
        int number = 0;
        int marks = 0;
        for (int at = 0; at < cell.length(); at++) {
            char c = cell.charAt(at);
            number = number >= 0 && Cursor.isDigit(c) ? 10 * number + c - '0' : ILLEGIBLE;
            marks += number < 0 && EMPTY_MARKS.indexOf(c) >= 0 ? 1 : 0;
        }
        return marks == cell.length() ? EMPTY : number > 99 ? ILLEGIBLE : number;
    }

    /** Whether it is the letters a to h, or a line that is only drawn. */
    boolean isFrame() {
        if (numberIn(cells.get(3)) > 0) {
            return false;
        }
        String joined = String.join("", cells);
        return joined.equalsIgnoreCase("abcdefgh")
                || (cells.contains("---") && joined.replace("-", "").isEmpty());
    }

    /** Its cells with an empty one for each column of a fuller row under which it has nothing, if they line up. */
    List<String> alignedWith(SheetRow full) {
        if (ends.isEmpty() || full.ends.isEmpty() || cells.size() >= full.cells.size()) {
            return cells;
        }
        List<String> aligned = new ArrayList<>();
        int next = 0;
        for (int end : full.ends) {
            boolean here = next < ends.size() && Math.abs(ends.get(next) - end) <= 1;
            aligned.add(here ? cells.get(next++) : "");
        }
        // A row that only stops short may have lost a cell anywhere.
        boolean hasGap = IntStream.range(0, cells.size())
                .anyMatch(index -> aligned.get(index).isEmpty());
        return next == ends.size() && hasGap ? aligned : cells;
    }
}
