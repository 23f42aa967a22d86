package games.referee.reversi.table;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows under one header. The first of them show whether a column that matters is not understood. */
final class Table {
    private static final int TELLING_ROWS = 50;

    private final Header header;
    private final Row top;
    private final char separator;
    private final Sink sink;
    private final List<Row> first = new ArrayList<>();
    private @Nullable GameRow games;

    Table(Header header, Row top, char separator, Sink sink) {
        this.header = header;
        this.top = top;
        this.separator = separator;
        this.sink = sink;
    }

    void add(Row row) {
        if (games != null) {
            games.read(row, sink);
        } else if (first.add(row) && first.size() == TELLING_ROWS) {
            flush();
        }
    }

    void flush() {
        if (games != null) {
            return;
        } else if (first.isEmpty()) {
            sink.columns(header.names(), List.of());
            return;
        }
        refuseUnknownResults();
        boolean ofGames = header.has(Role.BLACK) && header.has(Role.WHITE);
        for (int column = 0; column < header.names().size() && !ofGames; column++) {
            ofGames = isFullOf(column, cell -> Row.holdsMoves(cell) || Row.holdsAResult(cell));
        }
        if (ofGames || header.has(Role.BLACK_SCORE) || (header.has(Role.WINNER) && header.has(Role.SCORE))) {
            refuseUnknownNames();
        }
        sink.columns(header.names(), header.others());
        int margins = header.roles().indexOf(Role.MARGIN);
        boolean signed = margins >= 0 && first.stream().anyMatch(row -> ResultText.decimal(row.cell(margins)) < 0);
        games = new GameRow(header, top.index(), separator, signed);
        first.forEach(this::add);
    }

    private void refuseUnknownResults() {
        List<Integer> results = columnsOf(Role.OTHER::equals, Row::holdsAResult);
        if (!results.isEmpty()) {
            throw refusal(results.subList(0, 1), "results");
        }
        // Black and White may also head the discs.
        boolean stated = header.roles().stream().anyMatch(role -> role.isResult() && role != Role.WINNER);
        List<Integer> counts = columnsOf(
                role -> role.isName() || (role == Role.OTHER && !stated),
                cell -> cell.length() <= 2 && ResultText.decimal(cell) >= 0);
        long scores = first.stream()
                .filter(row -> counts.size() > 1
                        && Clues.hasAScore(counts.stream().map(row::cell).collect(joining(" "))))
                .count();
        if (2 * scores > first.size()) {
            throw refusal(counts, "scores");
        }
    }

    private void refuseUnknownNames() {
        int missing = (header.has(Role.BLACK) ? 0 : 1) + (header.has(Role.WHITE) ? 0 : 1);
        List<Integer> words = missing == 0
                ? List.of()
                : columnsOf(
                        Role.OTHER::equals, cell -> Character.isLetter(cell.codePointAt(0)) && !Row.holdsMoves(cell));
        if (missing > 0 && words.size() >= missing) {
            throw refusal(words, "names");
        }
    }

    private List<Integer> columnsOf(Predicate<Role> role, Predicate<String> kind) {
        return IntStream.range(0, header.names().size())
                .filter(column -> role.test(header.roles().get(column)) && isFullOf(column, kind))
                .boxed()
                .toList();
    }

    /** Whether most of its cells that are not empty are of a kind. */
    private boolean isFullOf(int column, Predicate<String> kind) {
        int balance = 0;
        for (Row row : first) {
            balance += row.cell(column).isEmpty() ? 0 : kind.test(row.cell(column)) ? 1 : -1;
        }
        return balance > 0;
    }

    private UnreadableException refusal(List<Integer> columns, String content) {
        for (int column : columns) {
            if (header.names().get(column).isEmpty()) {
                return new UnreadableException(
                        "Column " + (column + 1) + " under line " + top.line() + " seems to hold " + content
                                + ", but has no header. Give it one, such as black, white, result or note.");
            }
        }
        String names = columns.stream()
                .limit(6)
                .map(header.names()::get)
                .map(Text::quote)
                .collect(joining(", "));
        return new UnreadableException(
                "In the header in line " + top.line() + ", " + names + (columns.size() == 1 ? " is" : " are")
                        + " not understood, but " + content + " seem to stand there.",
                UnreadableException.Remedy.COLUMNS,
                header.names());
    }
}
