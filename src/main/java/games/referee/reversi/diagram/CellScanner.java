package games.referee.reversi.diagram;

import games.referee.reversi.diagram.Cell.Gap;
import games.referee.reversi.reading.UnreadableException;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Splits a written board into its cells and the row numbers of its frame. */
final class CellScanner {

    /** A row number, and how many cells came before it. */
    record Label(int number, int cellsBefore) {}

    record Scan(List<Cell> cells, List<Label> labels) {}

    /** Far more than a board has, so that a long text costs no more than a short one. */
    private static final int MAX_ITEMS = 256;

    private final String text;
    private final List<Cell> cells = new ArrayList<>(65);
    private final List<Label> labels = new ArrayList<>();
    private final EnumSet<Gap> gaps = EnumSet.noneOf(Gap.class);

    private CellScanner(String text) {
        this.text = text;
    }

    static Scan scan(String text) {
        CellScanner scanner = new CellScanner(text);
        for (int at = 0; at < text.length(); ) {
            at = scanner.read(at);
            if (scanner.cells.size() + scanner.labels.size() > MAX_ITEMS) {
                throw new UnreadableException("The text holds more than one board; send eight rows of eight cells.");
            }
        }
        return new Scan(scanner.cells, scanner.labels);
    }

    /** Reads what starts at an index, and returns the index after it. */
    private int read(int at) {
        char c = text.charAt(at);
        if (Cell.isSymbol(c)) {
            cells.add(Cell.of(c, gaps.isEmpty() ? Set.of() : gaps.clone()));
            gaps.clear();
        } else if (Text.isLineEnd(c)) {
            gaps.add(Gap.LINE);
        } else if (Text.isBlank(c)) {
            gaps.add(gaps.contains(Gap.BLANK) || c == '\t' ? Gap.WIDE_BLANK : Gap.BLANK);
            gaps.add(Gap.BLANK);
        } else if (c == '/') {
            gaps.add(Gap.SLASH);
        } else if (c == '|') {
            gaps.add(gaps.contains(Gap.BAR) ? Gap.DOUBLE_BAR : Gap.BAR);
        } else if (c >= '1' && c <= '8') {
            labels.add(new Label(c - '0', cells.size()));
            gaps.add(Gap.LINE);
        } else {
            gaps.add(Gap.LINE);
            return readColumnLetters(at);
        }
        return at + 1;
    }

    private int readColumnLetters(int start) {
        int at = start;
        for (char letter = 'a'; letter <= 'h'; letter++) {
            while (at < text.length() && (Text.isBlank(text.charAt(at)) || "|/".indexOf(text.charAt(at)) >= 0)) {
                at++;
            }
            if (at == text.length() || Character.toLowerCase(text.charAt(at)) != letter) {
                throw unknownSymbol(start);
            }
            at++;
        }
        return at;
    }

    private UnreadableException unknownSymbol(int at) {
        String symbol = Text.quote(Character.toString(text.codePointAt(at)));
        String where = cells.size() < 64 ? "in row " + (cells.size() / 8 + 1) : "after the 64 cells";
        return new UnreadableException("Found " + symbol + " " + where + "; " + Cell.SYMBOLS
                + ". Only a to h and 1 to 8, in that order, may frame the board.");
    }
}
