package games.referee.reversi.diagram;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Cell.Gap;
import games.referee.reversi.diagram.CellScanner.Label;
import games.referee.reversi.diagram.CellScanner.Scan;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Setup;
import games.referee.text.Text;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a written board: eight rows of cells, perhaps framed, and perhaps followed by the side to move as in the OBF form
 * {@code <64 cells> X; A2:+38;}.
 */
public final class Diagrams {
    private static final Pattern ANOTHER_BOARD = Pattern.compile("[-._bwxo*●○]{64}", Pattern.CASE_INSENSITIVE);

    /** The Generic Game Server puts the size first. Before the first of several lines, an 8 is a row's number. */
    private static final Pattern SIZED = Pattern.compile("(?s)(?:BO)?\\[8\\s(.*)]|8\\h*+\\R(.*)|8\\h(\\V*+)");

    /** No board with text around it is longer. */
    private static final int LONGEST_PRINTOUT = 8 * 1024;

    private static final Setup STANDARD = new Setup(Board.START, Color.BLACK);
    private static final String STANDARD_IN_GGF =
            "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";

    private Diagrams() {}

    /** Gives a game its start, or a flaw that names the place where the board stands. */
    public static void readStart(Draft game, String place, String board, int line) {
        try {
            game.startFrom(read(board));
        } catch (UnreadableException e) {
            game.fail(Flaw.Kind.START, line, () -> place + " cannot be read. " + e.detail());
        }
    }

    /** Whether a text is a board rather than a game, though perhaps not one that can be read. */
    public static boolean isBoard(String text) {
        return text.lines().limit(100).mapToInt(Printout::cellsIn).sum() >= 40
                || isInDigits(text)
                || Printout.isFramed(text);
    }

    public static Setup read(String written) {
        if (written.length() < 8) {
            // Spared the search for another reading, as a table may have such a cell in every row.
            throw new UnreadableException("The board has " + (written.isBlank() ? "0 rows" : "less than a row")
                    + "; it needs 8 rows of 8 cells.");
        }
        if (Text.strip(written).equals(STANDARD_IN_GGF)) {
            // Nearly every GGF game has this one.
            return STANDARD;
        }
        String text = Cell.plain(Text.strip(written));
        try {
            return readAlone(text);
        } catch (UnreadableException asItStands) {
            if (isInDigits(text)) {
                throw new UnreadableException(
                        "The board is in numbers, and digits do not say which colour is which; " + Cell.SYMBOLS + ".");
            } else if (text.length() > LONGEST_PRINTOUT || text.length() < 15) {
                throw asItStands;
            }
            return readAmongText(text, asItStands);
        }
    }

    /** Whether a text is mostly 0, 1 and 2, as a program's array prints. */
    private static boolean isInDigits(String text) {
        return text.length() >= 64
                && text.length() < 1024
                && text.chars().noneMatch(c -> Character.isLetter(c) || c == '*' || c == '●')
                && text.chars().filter(c -> c >= '0' && c <= '2').count() >= 4
                && text.chars()
                                .filter(c -> (c >= '0' && c <= '2') || c == '.' || c == '-' || c == '_')
                                .count()
                        >= 64
                && text.chars().noneMatch(c -> c == '@' || c == '○');
    }

    private static Setup readAmongText(String text, UnreadableException asItStands) {
        Printout printout = Printout.of(text);
        List<String> rows = printout.rows();
        if (rows.size() != 8 && rows.stream().allMatch(row -> Printout.cellsIn(row) < 64)) {
            throw Printout.isFramed(text)
                    ? new UnreadableException(
                            "Not every row in this board's frame has 8 cells. Write . for an empty square;"
                                    + " moves that stand beside a board are not read.")
                    : asItStands;
        }
        Setup bare = readAlone(String.join("\n", rows));
        return new Setup(bare.board(), Side.toMove(printout.prose(), bare.toMove()));
    }

    private static Setup readAlone(String text) {
        if (Fen.recognises(text)) {
            return Fen.read(text);
        }
        Matcher sized = SIZED.matcher(text);
        return readCells(sized.matches() ? sized.replaceFirst("$1$2$3") : text);
    }

    private static Setup readCells(String text) {
        int semicolon = text.indexOf(';');
        Scan scan = CellScanner.scan(semicolon < 0 ? text : text.substring(0, semicolon));
        List<Cell> cells = scan.cells();
        Color toMove = null;
        if (endsWithSide(cells, semicolon >= 0)) {
            toMove = cells.get(cells.size() - 1).color();
            cells = cells.subList(0, cells.size() - 1);
        }
        Rows.check(cells);
        scan.labels().forEach(Diagrams::checkLabel);
        if (semicolon >= 0) {
            checkComment(Text.strip(text.substring(semicolon + 1)), toMove);
        }
        return new Setup(new Board(discs(cells, Color.BLACK), discs(cells, Color.WHITE)), toMove);
    }

    /** Reads a board that comes as one string for each row. */
    public static Setup read(List<String> rows) {
        if (rows.size() != 8) {
            throw Rows.wrongCount(rows.size());
        }
        for (int row = 0; row < 8 && !isInDigits(String.join("", rows)); row++) {
            int length = (int) Cell.plain(rows.get(row))
                    .chars()
                    .filter(c -> Cell.isSymbol((char) c))
                    .count();
            // Joining would hide a string that holds no row, or two; it shows every other fault.
            if (length == 0 || length == 16) {
                throw Rows.wrongRow(row + 1, length);
            }
        }
        return read(String.join("\n", rows));
    }

    /** Eight rows of {@code .}, {@code b} and {@code w}. */
    public static List<String> rows(Board board) {
        char[] cells = new char[64];
        for (int square = 0; square < 64; square++) {
            cells[square] = (board.black() >>> square & 1) != 0 ? 'b' : (board.white() >>> square & 1) != 0 ? 'w' : '.';
        }
        return IntStream.range(0, 8)
                .mapToObj(row -> new String(cells, 8 * row, 8))
                .toList();
    }

    private static boolean endsWithSide(List<Cell> cells, boolean beforeSemicolon) {
        Cell last = cells.isEmpty() ? null : cells.get(cells.size() - 1);
        if (last == null || last.color() == null) {
            return false;
        } else if (!last.isSetOff()) {
            return cells.size() == 65 && cells.stream().skip(1).noneMatch(Cell::isSetOff);
        }
        return beforeSemicolon || (cells.size() == 65 && !continuesLastRow(cells));
    }

    /** Whether the 65th cell is set off just as its row's cells are from each other, and so may be a ninth. */
    private static boolean continuesLastRow(List<Cell> cells) {
        Set<Gap> betweenRows = cells.get(56).gaps();
        Set<Gap> betweenCells = cells.get(63).gaps();
        return betweenCells.containsAll(cells.get(64).gaps()) && !betweenCells.equals(betweenRows);
    }

    private static void checkLabel(Label label) {
        int rowsBefore = label.cellsBefore() / 8;
        boolean besideItsRow = label.number() == rowsBefore || label.number() == rowsBefore + 1;
        if (label.cellsBefore() % 8 != 0 || !besideItsRow) {
            throw new UnreadableException(
                    "Found the number " + label.number() + " at row " + Math.min(8, rowsBefore + 1)
                            + "; rows are numbered 1 to 8 from the top, before or after their cells.");
        }
    }

    private static void checkComment(String comment, @Nullable Color toMove) {
        if (toMove == null) {
            throw new UnreadableException(
                    "Found ';' with no side to move before it; write the 64 cells, then ' X;' or ' O;'.");
        }
        if (comment.chars().anyMatch(c -> Text.isLineEnd((char) c))
                || ANOTHER_BOARD.matcher(comment).find()) {
            throw new UnreadableException(
                    "More follows the line with the side to move; send one board at a time, or a batch.");
        }
    }

    private static long discs(List<Cell> cells, Color color) {
        long discs = 0;
        for (int square = 0; square < 64; square++) {
            if (cells.get(square).color() == color) {
                discs |= 1L << square;
                char first = cells.get(Square.firstIn(discs).index()).symbol();
                char symbol = cells.get(square).symbol();
                if (Character.toLowerCase(first) != Character.toLowerCase(symbol)) {
                    throw new UnreadableException("Both '" + first + "' (" + Square.firstIn(discs) + ") and '" + symbol
                            + "' (" + Square.of(square) + ") stand for " + color + ". Use one symbol for each colour;"
                            + " if one marks legal moves, write those squares as empty.");
                }
            }
        }
        return discs;
    }
}
