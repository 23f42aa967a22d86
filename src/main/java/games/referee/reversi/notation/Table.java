package games.referee.reversi.notation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** CSV or TSV with a game in each row, with or without a header. */
record Table(char separator, Columns columns) {
    private static final String SEPARATORS = "\t;,|";
    private static final Pattern SUMMARY =
            Pattern.compile("(?i)(?:(?:grand |sub)?totals?|totaal|sum|average|mean|合計):?");

    /** A line of which a transcript makes as much sense, with its separators wherever they are. */
    private static final Pattern MOVES_AND_SCORE = Pattern.compile(
            "(?i)(?:[a-h][1-8]|pass|p[as]|--|[\\s,;\"])++(?:\\d{1,2}\\h?[-–]\\h?\\d{1,2}|1/2-1/2|½-½)?[\\s,;\"]*+");

    private static final int SAMPLE_LENGTH = 16 * 1024;
    private static final int SAMPLE_ROWS = 60;
    private static final List<Labels.Role> TAGGED = List.of(
            Labels.Role.BLACK,
            Labels.Role.WHITE,
            Labels.Role.EVENT,
            Labels.Role.SITE,
            Labels.Role.DATE,
            Labels.Role.ROUND);

    /** The table that a text is, if its first rows make one. */
    static Optional<Table> in(String text) {
        String sample = text.length() <= SAMPLE_LENGTH
                ? text
                : text.substring(
                        0, Math.max(text.lastIndexOf('\n', SAMPLE_LENGTH), text.lastIndexOf('\r', SAMPLE_LENGTH)) + 1);
        List<String> games =
                sample.lines().limit(SAMPLE_ROWS).filter(Prose::holdsGame).toList();
        boolean justMoves =
                2 * games.stream().filter(MOVES_AND_SCORE.asMatchPredicate()).count() >= Math.max(1, games.size());
        return SEPARATORS
                .chars()
                .filter(separator -> sample.indexOf(separator) >= 0)
                .mapToObj(separator -> in(sample, (char) separator, justMoves))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(table -> table.columns.fit()));
    }

    private static Optional<Table> in(String sample, char separator, boolean justMoves) {
        List<List<String>> rows = new ArrayList<>();
        Csv.read(sample, separator, row -> rows.add(row.cells()) && rows.size() < SAMPLE_ROWS);
        // A separator in a line or two of other text does not make a table of it.
        List<List<String>> games = rows.stream()
                .filter(row -> row.stream().anyMatch(Columns::holdsMoves))
                .toList();
        boolean throughout = 2 * games.stream().filter(row -> row.size() > 1).count() > games.size() || games.isEmpty();
        boolean listOfMoves = games.size() > 1
                && games.stream()
                        .allMatch(row -> row.stream()
                                        .filter(Columns::holdsMoves)
                                        .mapToInt(String::length)
                                        .sum()
                                == 2);
        boolean boards = !games.isEmpty() && Printout.cellsIn(games.get(0).get(0)) >= 64;

        return Columns.of(rows)
                .filter(columns -> !(justMoves || listOfMoves) || columns.namesMoreThanMovesAndResult())
                .filter(columns -> throughout && (!boards || columns.has(Labels.Role.START)))
                .map(columns -> new Table(separator, columns));
    }

    static String header() {
        return "black,white,event,site,date,round,start,result,moves\r\n";
    }

    static String write(Entry entry, Game game) {
        Position start = game.start();
        Stream<String> tags =
                TAGGED.stream().map(role -> requireNonNullElse(entry.tag(requireNonNull(role.tag())), ""));
        String board = String.join("/", Diagram.rows(start.board())) + (start.due() == Color.BLACK ? " b" : " w");
        Stream<String> rest = Stream.of(
                start.equals(Position.START) ? "" : board,
                Ending.of(entry, game).asScore().orElse("*"),
                game.transcript());
        return Csv.write(Stream.concat(tags, rest).toList());
    }

    void read(String text, Sink sink) {
        Csv.read(text, separator, row -> {
            boolean inTheirColumn = Columns.holdsMoves(columns.cell(row.cells(), Labels.Role.MOVES));
            if (inTheirColumn || isDamagedGame(row.cells())) {
                sink.accept(entryOf(row.cells(), row.line(), inTheirColumn));
            } else if (Collections.frequency(row.cells(), "") < row.cells().size()) {
                sink.skipLines(1);
            }
            return true;
        });
    }

    /** A row with a result is a game, even if its moves are lost. */
    private boolean isDamagedGame(List<String> row) {
        if (row.size() == 1) {
            return Columns.holdsMoves(row.get(0));
        }
        String result = columns.cell(row, columns.has(Labels.Role.RESULT) ? Labels.Role.RESULT : Labels.Role.WINNER);
        return !columns.isHeader(row)
                && !isSummary(row)
                && (result.equals("*")
                        || Results.read(result).isPresent()
                        || Columns.isCount(columns.cell(row, Labels.Role.WHITE_SCORE))
                        || hasMovesSomewhere(row));
    }

    private static boolean isSummary(List<String> row) {
        return row.get(0).length() >= 2
                && row.get(0).length() < 16
                && SUMMARY.matcher(row.get(0)).matches();
    }

    private static boolean hasMovesSomewhere(List<String> row) {
        for (String cell : row) {
            if (cell.length() >= 4 && Columns.holdsMoves(cell)) {
                return true;
            }
        }
        return false;
    }

    private Entry entryOf(List<String> row, int line, boolean inTheirColumn) {
        Entry entry = new Entry(line);
        String moves = columns.cell(row, Labels.Role.MOVES);
        if (!inTheirColumn && hasMovesSomewhere(row)) {
            entry.fail(
                    Fault.Kind.SYNTAX,
                    line,
                    () -> "The moves in line " + line + " are not in their column; a cell that holds "
                            + Text.quote(String.valueOf(separator)) + " needs quotes around it.");
            return entry;
        }
        for (Labels.Role role : columns.tagged()) {
            entry.tag(requireNonNull(role.tag()), columns.cell(row, role));
        }
        if (!columns.cell(row, Labels.Role.START).isEmpty()) {
            entry.startFrom("The start", columns.cell(row, Labels.Role.START), line);
        }
        MoveText.read(new Cursor(moves, line), entry);
        readScores(entry, columns.cell(row, Labels.Role.BLACK_SCORE), columns.cell(row, Labels.Role.WHITE_SCORE), line);
        for (Labels.Role role : columns.results()) {
            readResult(entry, role, columns.cell(row, role), line);
        }
        return entry;
    }

    private static void readScores(Entry entry, String black, String white, int line) {
        if (Columns.isCount(black) && Results.isNone(white)) {
            entry.add(new Result.BlackScore(Integer.parseInt(black)));
        } else if (!Results.isNone(black)) {
            readResult(entry, Labels.Role.RESULT, black + "-" + white, line);
        }
    }

    private static void readResult(Entry entry, Labels.Role role, String cell, int line) {
        if (Results.isNone(cell)) {
            return;
        }
        Color named = cell.equals(entry.nameOf(Color.BLACK))
                ? Color.BLACK
                : cell.equals(entry.nameOf(Color.WHITE)) ? Color.WHITE : null;
        if (named != null) {
            entry.add(new Result.Victory(named, named == Color.BLACK ? "1-0" : "0-1"));
            return;
        }
        Results.read(role == Labels.Role.MARGIN && Cursor.isDigit(cell.charAt(0)) ? "+" + cell : cell)
                .ifPresentOrElse(
                        entry::add,
                        () -> entry.fail(
                                Fault.Kind.RESULT,
                                line,
                                () -> "The result in line " + line + " is " + Text.quote(cell) + "; " + Results.FORMS
                                        + "."));
    }
}
