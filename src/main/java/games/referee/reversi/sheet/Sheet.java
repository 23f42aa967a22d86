package games.referee.reversi.sheet;

import static games.referee.reversi.sheet.SheetRow.EMPTY;
import static games.referee.reversi.sheet.SheetRow.ILLEGIBLE;
import static games.referee.reversi.sheet.SheetRow.numberIn;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes a game of the rows of one sheet. */
final class Sheet {

    /** A message names no more squares than this. */
    private static final int MOST_NAMED = 3;

    private final List<SheetRow> rows;
    private final Draft game;
    /** The squares on which each number stands. */
    private final long[] byNumber = new long[100];

    Sheet(List<SheetRow> rows) {
        this.rows = rows;
        this.game = new Draft(Format.SHEET, rows.get(0).line());
    }

    Draft read() {
        List<List<String>> grid = rows.size() == 8 ? grid() : List.of();
        if (rows.size() != 8) {
            game.fail(
                    Flaw.Kind.CUT_SHORT,
                    rows.get(0).line(),
                    () -> "The sheet has " + rows.size() + " rows; it needs 8 rows of 8 squares.");
        } else if (game.isReadable()) {
            readMoves(grid);
        }
        return game;
    }

    /** Eight rows of eight, without the frame. */
    private List<List<String>> grid() {
        SheetRow fullest = rows.stream()
                .max(Comparator.comparingInt(row -> row.cells().size()))
                .orElseThrow();
        List<List<String>> grid = rows.stream()
                .<List<String>>map(row -> new ArrayList<>(row.alignedWith(fullest)))
                .toList();
        boolean bordered = fullest.ends().isEmpty()
                && grid.stream().allMatch(row -> row.get(0).isEmpty())
                && fullest.cells().size() > 8;
        grid.forEach(row -> row.subList(0, bordered ? 1 : 0).clear());
        boolean numbered =
                IntStream.range(0, 8).allMatch(row -> numberIn(grid.get(row).get(0)) == row + 1);
        for (int row = 0; row < 8; row++) {
            List<String> cells = grid.get(row);
            cells.subList(0, numbered ? 1 : 0).clear();
            boolean delimited = rows.get(row).ends().isEmpty();
            while (cells.size() > 8
                    && (cells.get(cells.size() - 1).isEmpty()
                            || (numbered && numberIn(cells.get(cells.size() - 1)) == row + 1))) {
                cells.remove(cells.size() - 1);
            }
            if (cells.size() == 6 && (row == 3 || row == 4) && !delimited) {
                cells.addAll(3, List.of("", ""));
            }
            if (cells.size() != 8) {
                String found = "Row " + (row + 1) + " of the sheet has " + cells.size() + " squares";
                game.fail(
                        Flaw.Kind.SYNTAX,
                        rows.get(row).line(),
                        () -> found + "; it needs 8. Write . for an empty square, and ?? for one that cannot be read.");
            }
        }
        return grid;
    }

    private void readMoves(List<List<String>> grid) {
        long illegible = 0;
        int last = 0;
        int filled = 0;
        for (int index = 0; index < 64; index++) {
            Square square = Square.of(index);
            int number = numberIn(grid.get(square.row()).get(square.column()));
            if ((square.bit() & Bitboard.CENTRE) == 0 && number != EMPTY) {
                filled++;
                last = Math.max(last, number);
                if (number == ILLEGIBLE) {
                    illegible |= square.bit();
                } else {
                    byNumber[number] |= square.bit();
                }
            } else if (number > 0) {
                game.fail(
                        Flaw.Kind.SYNTAX,
                        lineOf(square),
                        () -> "The sheet has the number " + number + " on " + square
                                + ", where a disc stands from the start.");
            }
        }

        // Squares beyond the last number belong after a number used twice, or else at the end.
        int spare = filled - last;
        int skipped = last - 60;
        for (int number = 1; number <= last; number++) {
            long squares = byNumber[number];
            if (Long.bitCount(squares) == 1) {
                game.add(Move.at(Square.firstIn(squares)), lineOf(Square.firstIn(squares)));
            } else if (squares == 0 && skipped-- > 0) {
                fail(number, squares, illegible, false);
            } else {
                fail(number, squares, illegible, true);
                for (int more = 1; more < Long.bitCount(squares) && spare > 0; more++, spare--) {
                    fail(number, squares, illegible, true);
                }
            }
        }
        for (int number = last + 1; number <= last + spare; number++) {
            fail(number, 0, illegible, true);
        }
    }

    private void fail(int number, long squares, long illegible, boolean wasPlayed) {
        long named = squares == 0 ? illegible : squares;
        int line = named == 0 ? rows.get(0).line() : lineOf(Square.firstIn(named));
        Supplier<String> wording = () -> squares != 0
                ? "The sheet has the number " + number + " more than once, on " + namesOf(squares) + "."
                : "The sheet has no number " + number
                        + numberUsedTwice()
                        + (illegible == 0 ? "." : ", and what stands on " + namesOf(illegible) + " cannot be read.");
        if (wasPlayed) {
            game.addUnreadable(line, wording);
        } else {
            game.fail(Flaw.Kind.MOVE, line, wording);
        }
    }

    /** A number that is missing has often been written as another. Empty if there is none. */
    private String numberUsedTwice() {
        return IntStream.range(1, byNumber.length)
                .filter(number -> Long.bitCount(byNumber[number]) > 1)
                .mapToObj(number -> ", but has " + number + " more than once, on " + namesOf(byNumber[number]))
                .findFirst()
                .orElse("");
    }

    private static String namesOf(long squares) {
        return Square.allIn(squares).stream()
                .limit(MOST_NAMED)
                .map(Square::toString)
                .collect(joining(" and "));
    }

    private int lineOf(Square square) {
        return rows.get(square.row()).line();
    }
}
