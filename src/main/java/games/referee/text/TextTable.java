package games.referee.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Rows of figures with one column of names, lined up for a terminal. */
public final class TextTable {

    private TextTable() {}

    /** The names stand to the left of their column, and the figures to the right of theirs. */
    public static String of(List<List<String>> rows, int names) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> cells : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], widthOf(cells.get(column))));
        }
        StringBuilder table = new StringBuilder();
        for (List<String> cells : rows) {
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - widthOf(cells.get(column)));
                table.append(column == names ? "" : padding)
                        .append(cells.get(column))
                        .append(column == names ? padding : "")
                        .append(column + 1 < widths.length ? "  " : "\n");
            }
        }
        return table.toString();
    }

    public static String decimal(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** A terminal gives two columns to a kana, a kanji or a Korean syllable, and none to an accent of its own. */
    private static int widthOf(String cell) {
        int width = 0;
        for (int at = 0; at < cell.length(); at++) {
            char c = cell.charAt(at);
            width += Character.getType(c) == Character.NON_SPACING_MARK ? 0 : c >= 0x3000 && c <= 0xD7A3 ? 2 : 1;
        }
        return width;
    }
}
