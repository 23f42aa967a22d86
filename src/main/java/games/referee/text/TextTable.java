package games.referee.text;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of figures with one column of names, lined up for a terminal. */
public final class TextTable {

    private TextTable() {}

    /** The names stand to the left of their column, and the figures to the right of theirs. */
    public static String of(List<List<String>> rows, int names) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(cells -> widthOf(cells.get(column)))
                        .max()
                        .orElseThrow())
                .toArray();
        return rows.stream().map(cells -> lineOf(cells, widths, names)).collect(joining());
    }

    public static String decimal(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    private static String lineOf(List<String> cells, int[] widths, int names) {
        return IntStream.range(0, cells.size())
                .mapToObj(column -> {
                    String padding = " ".repeat(widths[column] - widthOf(cells.get(column)));
                    return column == names ? cells.get(column) + padding : padding + cells.get(column);
                })
                .collect(joining("  ", "", "\n"));
    }

    /** A terminal gives two columns to a kana, a kanji or a Korean syllable, and none to an accent of its own. */
    private static int widthOf(String cell) {
        return cell.codePoints()
                .map(point -> Character.getType(point) == Character.NON_SPACING_MARK
                        ? 0
                        : point >= 0x3000 && point <= 0xD7A3 ? 2 : 1)
                .sum();
    }
}
