package games.referee.reversi.typed;

import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Syntax;
import games.referee.reversi.record.Flaw;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line under a table's header. */
final class Row {
    private static final Pattern NO_MOVES =
            Pattern.compile("(?i)|[-–—]|n/?a|none|bye|forfeit.*|walk-?over|no.show|not played");

    /** A cell that is no longer holds one move. */
    private static final int LONGEST_MOVE = 5;

    private static final int LONGEST_OPENING = 48;

    private final Header header;
    private final String text;
    private final List<String> cells;
    private final int line;

    Row(Header header, String text, List<String> cells, int line) {
        this.header = header;
        this.text = text;
        this.cells = withMovesInOneCell(cells, header);
        this.line = line;
    }

    /** Null if the line is something else than a row of this table. */
    @Nullable
    Line read(boolean underARow) {
        List<String> written = cellsOfMoves();
        String moves = written.size() == 1 ? written.get(0) : String.join(" ", written);
        Line.Moves read = MoveLine.read(moves, line, Syntax.TABLE);
        if (read == null || read.kind() == Line.Kind.DOUBTFUL) {
            return withoutMoves(moves, underARow);
        } else if (read.game().moveCount() == 1 && header.known() == 1) {
            // A list of moves, one to a row.
            return null;
        } else if (isLongerThanItsHeader()) {
            return misfit("Line " + line + " has " + cells.size() + " cells, and its header "
                    + header.roles().size());
        } else if (written.size() > 1 && written.get(0).length() > LONGEST_MOVE) {
            return faulty("Line " + line + " has different moves in two columns; keep one.");
        }
        List<Label> labels = labels();
        for (Label label : read.labels()) {
            labels.addAll(label.role().isResult() ? List.of(label) : List.of());
        }
        return new Line.Moves(Line.Kind.ROW, read.game().end(), labels);
    }

    private boolean isLongerThanItsHeader() {
        int columns = header.roles().size();
        return cells.size() > columns && cells.stream().skip(columns).anyMatch(cell -> !cell.isEmpty());
    }

    private @Nullable Line withoutMoves(String moves, boolean underARow) {
        Header another = cellsWhere(any -> true, cell -> cell.length() > 1 && Role.of(cell) != Role.OTHER)
                        .isEmpty()
                ? null
                : Header.in(Words.of(text, false));
        if (another != null && another.known() > (another.has(Role.MOVES) || !hasResult() ? 1 : 2)) {
            return null;
        } else if (hasMovesElsewhere()) {
            return underARow || !MoveLine.holdsMoves(cells.get(0))
                    ? misfit("The moves in line " + line + " are not in their column")
                    : null;
        } else if (hasResult()
                && (header.has(Role.START) || !NO_MOVES.matcher(moves).matches())) {
            // Its moves are damaged, or it is a start on its own.
            Draft game = new Draft(Syntax.TABLE, line);
            MoveRun.read(new Cursor(moves, line), moves.length(), game);
            return new Line.Moves(Line.Kind.ROW, game.end(), labels());
        }
        // Totals or a pairing without moves, unless it is two moves and their number.
        boolean own = cells.size() == header.roles().size()
                && header.separator() != ' '
                && !cells.get(0).contains(":")
                && !Role.of(cells.get(0)).isResult()
                && cells.stream()
                        .anyMatch(cell -> !cell.isEmpty() && !Scores.isCount(cell) && Cursor.moveIn(cell) == null);
        return own ? new Line.Prose(line, text, 0) : null;
    }

    /** Moves that have the table's own separator between them spill over into more cells. */
    private static List<String> withMovesInOneCell(List<String> cells, Header header) {
        int first = header.roles().lastIndexOf(Role.MOVES);
        int end = first + 1 + cells.size() - header.roles().size();
        if (first < 0
                || end <= first + 1
                || Cursor.moveIn(cells.get(first)) == null
                || cells.subList(first, end).stream().anyMatch(cell -> cell.length() >= LONGEST_MOVE)) {
            return cells;
        }
        List<String> joined = new ArrayList<>(cells.subList(0, first));
        joined.add(String.join(" ", cells.subList(first, end)));
        joined.addAll(cells.subList(end, cells.size()));
        return joined;
    }

    /** Those that the header names, unless they only count the moves; or else the fullest that has no other role. */
    private List<String> cellsOfMoves() {
        List<String> named = new ArrayList<>(1);
        boolean counted = !header.has(Role.MOVES);
        for (int column = 0; column < cells.size(); column++) {
            String cell = header.roleOf(column) == Role.MOVES ? cells.get(column) : "";
            counted |= Scores.isCount(cell);
            if (!cell.isEmpty() && !Scores.isCount(cell) && !(cell.length() > LONGEST_MOVE && named.contains(cell))) {
                named.add(cell);
            }
        }
        if (!named.isEmpty() || !counted) {
            return named;
        }
        List<String> found = cellsWhere(Role.OTHER::equals, MoveLine::holdsMoves);
        found.sort(Comparator.comparingInt(String::length).reversed());
        // A short one may be an opening, but a second long one is a game that must not be lost.
        boolean second = found.size() > 1
                && found.get(1).length() > LONGEST_OPENING
                && !found.get(0).equalsIgnoreCase(found.get(1));
        return found.subList(0, Math.min(found.size(), second ? 2 : 1));
    }

    /** A note may quote moves, unless the row is so uneven that its cells may have shifted. */
    private boolean hasMovesElsewhere() {
        boolean even = cells.size() == header.roles().size();
        return !cellsWhere(
                        role -> !even || (role != Role.REMARK && role != Role.OTHER),
                        cell -> cell.length() >= 4 && MoveLine.holdsMoves(cell))
                .isEmpty();
    }

    private boolean hasResult() {
        return !cellsWhere(
                        Role::isResult,
                        cell -> cell.equals("*")
                                || Scores.isCount(cell)
                                || ResultText.read(cell).isPresent())
                .isEmpty();
    }

    private List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (int column = 0; column < cells.size(); column++) {
            Role role = header.roleOf(column);
            if (role != Role.MOVES && !cells.get(column).isEmpty()) {
                labels.add(new Label(role, cells.get(column), line, true));
            }
        }
        if (header.has(Role.OTHER) && Collections.disjoint(header.roles(), Role.RESULTS)) {
            // Under a header that is not known, a score still shows what it is.
            String others = String.join(
                    "\t", cellsWhere(Role.OTHER::equals, cell -> Scores.isCount(cell) || Scores.isPlain(cell)));
            labels.addAll(Labels.inCells(others, line));
        }
        return labels;
    }

    private List<String> cellsWhere(Predicate<Role> role, Predicate<String> text) {
        List<String> found = new ArrayList<>(0);
        for (int column = 0; column < cells.size(); column++) {
            if (role.test(header.roleOf(column)) && text.test(cells.get(column))) {
                found.add(cells.get(column));
            }
        }
        return found;
    }

    private Line misfit(String what) {
        return faulty(what + "; a cell that holds " + Text.quote(String.valueOf(header.separator()))
                + " needs quotes around it.");
    }

    private Line faulty(String detail) {
        Draft game = new Draft(Syntax.TABLE, line);
        game.fail(Flaw.Kind.SYNTAX, line, () -> detail);
        return new Line.Moves(Line.Kind.ROW, game.end());
    }
}
