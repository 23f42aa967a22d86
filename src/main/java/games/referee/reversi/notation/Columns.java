package games.referee.reversi.notation;

import games.referee.reversi.Result;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which column of a table holds what: by its header, or without one by what its first rows hold. */
final class Columns {
    private final Map<Labels.Role, Integer> byRole = new EnumMap<>(Labels.Role.class);
    private final List<List<String>> games = new ArrayList<>();
    private List<String> header = List.of();
    private List<Labels.Role> tagged = List.of();
    private List<Labels.Role> results = List.of();

    /** How many columns the moves take, which is more than one where each has its own. */
    private int movesWidth = 1;

    private Columns() {}

    /** The columns of these rows, if one has moves and is not all that there is. */
    static Optional<Columns> of(List<List<String>> rows) {
        Columns columns = new Columns();
        for (List<String> row : rows) {
            if (row.stream().anyMatch(Columns::holdsMoves)) {
                columns.games.add(row);
            } else if (columns.games.isEmpty() && rolesIn(row) > 0 && rolesIn(row) >= rolesIn(columns.header)) {
                columns.header = row;
            }
        }
        columns.readHeader();
        if (!columns.findMoves()) {
            return Optional.empty();
        }
        columns.findResult();
        columns.findNames();
        columns.tagged = columns.byRole.keySet().stream()
                .filter(role -> role.tag() != null)
                .toList();
        columns.results = Stream.of(Labels.Role.RESULT, Labels.Role.WINNER, Labels.Role.MARGIN)
                .filter(columns::has)
                .toList();
        return Optional.of(columns);
    }

    /** How much of the table this reading explains, to choose between separators. */
    int fit() {
        return 100 * byRole.size() + games.stream().mapToInt(List::size).min().orElse(0);
    }

    /** The roles that it has for names, events and the like. */
    List<Labels.Role> tagged() {
        return tagged;
    }

    /** The roles that it has for a whole result. */
    List<Labels.Role> results() {
        return results;
    }

    boolean has(Labels.Role role) {
        return byRole.containsKey(role);
    }

    /** Whether it is just a transcript with columns after it. */
    boolean startsWithMoves() {
        return indexOf(Labels.Role.MOVES) == 0;
    }

    boolean namesMoreThanMovesAndResult() {
        return header.stream()
                .map(Labels::roleOf)
                .anyMatch(role -> role != null && role != Labels.Role.MOVES && role != Labels.Role.RESULT);
    }

    boolean isHeader(List<String> row) {
        return row.equals(header);
    }

    /** Empty where the table or the row has no such column. */
    String cell(List<String> row, Labels.Role role) {
        int index = indexOf(role);
        if (role == Labels.Role.MOVES && movesWidth > 1 && index < row.size()) {
            return String.join(" ", row.subList(index, (int) Math.min(row.size(), (long) index + movesWidth)));
        }
        return at(row, index);
    }

    static boolean holdsMoves(String cell) {
        return cell.length() >= 2 && Prose.holdsGame(cell);
    }

    private int indexOf(Labels.Role role) {
        Integer index = byRole.get(role);
        return index == null ? -1 : index;
    }

    private static long rolesIn(List<String> row) {
        return row.stream().map(Labels::roleOf).filter(Objects::nonNull).count();
    }

    private void readHeader() {
        for (int index = 0; index < header.size(); index++) {
            Labels.Role role = Labels.roleOf(header.get(index));
            boolean numbers = all(index, Columns::isCount);
            if (numbers && (role == Labels.Role.BLACK || role == Labels.Role.WHITE)) {
                // Under a bare colour they are discs, unless they are players' numbers.
                boolean black = role == Labels.Role.BLACK;
                role = !addsUp(black ? index : index - 1)
                        ? role
                        : black ? Labels.Role.BLACK_SCORE : Labels.Role.WHITE_SCORE;
            }
            if (role != null && role != Labels.Role.REMARK) {
                byRole.putIfAbsent(role, index);
            }
        }
    }

    private boolean findMoves() {
        int width = games.stream().mapToInt(List::size).max().orElse(0);
        int named = indexOf(Labels.Role.MOVES);
        boolean trusted = named >= 0 && (games.isEmpty() || games.stream().anyMatch(row -> holdsMoves(at(row, named))));
        int column = trusted
                ? named
                : IntStream.range(0, Math.min(width, 256))
                        .boxed()
                        .max(Comparator.comparingInt(this::lengthOfMoves))
                        .orElse(-1);
        if (column < 0) {
            return false;
        }
        byRole.put(Labels.Role.MOVES, column);
        if (games.stream().allMatch(row -> at(row, column).length() <= 5)
                && games.stream().anyMatch(row -> holdsMoves(at(row, column + 1)))) {
            spreadMovesFrom(column, width);
        }
        int first = indexOf(Labels.Role.MOVES);
        boolean more = games.stream()
                .anyMatch(row -> IntStream.range(0, row.size())
                        .anyMatch(index -> index != first
                                && !row.get(index).isEmpty()
                                && !holdsMoves(row.get(index))
                                && Cursor.moveIn(row.get(index)) == null));
        // Without a header, separators between single moves make no table.
        if (movesWidth > 1 && first == 0) {
            return byRole.size() > 1;
        }
        return more || (header.size() > 1 && (trusted || byRole.size() > 1));
    }

    private void spreadMovesFrom(int column, int width) {
        int first = column;
        while (first > 0 && lengthOfMoves(first - 1) > 0) {
            first--;
        }
        int start = first;
        int end = byRole.values().stream()
                .filter(index -> index > column)
                .min(Comparator.naturalOrder())
                .orElse(Math.max(width, 1 << 20));
        byRole.put(Labels.Role.MOVES, start);
        movesWidth = end - start;
    }

    private int lengthOfMoves(int column) {
        return games.stream()
                .map(row -> at(row, column))
                .filter(Columns::holdsMoves)
                .mapToInt(String::length)
                .sum();
    }

    /** Numbers are taken for a result only where they can hardly be a round, a table or a time. */
    private void findResult() {
        if (Stream.of(Labels.Role.RESULT, Labels.Role.WINNER, Labels.Role.MARGIN, Labels.Role.BLACK_SCORE)
                .anyMatch(this::has)) {
            return;
        }
        List<Integer> free = freeColumns();
        int next = indexOf(Labels.Role.MOVES) + 1;
        for (int column : free) {
            boolean alone = free.equals(List.of(next));
            if (most(
                            column,
                            cell -> Results.read(cell)
                                    .filter(result -> alone || isPlainlyAResult(result, cell))
                                    .isPresent())
                    || (all(column, cell -> List.of("1", "0", "-1", "+1").contains(cell))
                            && !all(column, Columns::isCount))) {
                byRole.put(Labels.Role.RESULT, column);
                return;
            } else if (free.contains(column + 1)
                    && (addsUp(column)
                            || (free.equals(List.of(next, next + 1))
                                    && most(column, Columns::isCount)
                                    && most(column + 1, Columns::isCount)))) {
                byRole.put(Labels.Role.BLACK_SCORE, column);
                byRole.put(Labels.Role.WHITE_SCORE, column + 1);
                return;
            }
        }
        if (header.isEmpty()
                && free.equals(List.of(next))
                && startsWithMoves()
                && most(next, cell -> Cursor.isDigit(cell.charAt(0)) && cell.length() <= 5)) {
            byRole.put(Labels.Role.RESULT, next);
        }
    }

    private static boolean isPlainlyAResult(Result result, String cell) {
        if (result instanceof Result.Exact exact) {
            return !cell.contains(":")
                    || exact.stated().black() + exact.stated().white() == 64;
        }
        return cell.length() >= 3;
    }

    private boolean addsUp(int column) {
        return 2
                        * games.stream()
                                .filter(row -> isCount(at(row, column)) && isCount(at(row, column + 1)))
                                .mapToInt(row ->
                                        Integer.parseInt(at(row, column)) + Integer.parseInt(at(row, column + 1)))
                                .filter(discs -> discs >= 56 && discs <= 64)
                                .count()
                >= Math.max(1, games.size());
    }

    /** Without a header, two columns of words are the players, and any other number of them could be anything. */
    private void findNames() {
        List<Integer> words = freeColumns().stream()
                .filter(column -> most(column, cell -> Character.isLetter(cell.charAt(0))))
                .toList();
        if (header.isEmpty() && words.size() == 2) {
            byRole.put(Labels.Role.BLACK, words.get(0));
            byRole.put(Labels.Role.WHITE, words.get(1));
        }
    }

    private List<Integer> freeColumns() {
        int moves = indexOf(Labels.Role.MOVES);
        return IntStream.range(
                        0,
                        Math.min(256, games.stream().mapToInt(List::size).max().orElse(0)))
                .filter(column -> !byRole.containsValue(column) && (column < moves || column - moves >= movesWidth))
                .filter(column -> Labels.roleOf(at(header, column)) == null
                        && games.stream().anyMatch(row -> !at(row, column).isEmpty()))
                .boxed()
                .toList();
    }

    private boolean all(int column, Predicate<String> test) {
        List<String> cells = filled(column);
        return !cells.isEmpty() && cells.stream().allMatch(test);
    }

    private boolean most(int column, Predicate<String> test) {
        List<String> cells = filled(column);
        return 2 * cells.stream().filter(test).count() >= Math.max(1, cells.size());
    }

    private List<String> filled(int column) {
        return games.stream()
                .map(row -> at(row, column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    static boolean isCount(String cell) {
        return !cell.isEmpty()
                && cell.length() <= 2
                && Cursor.isDigit(cell.charAt(0))
                && Cursor.isDigit(cell.charAt(cell.length() - 1));
    }

    private static String at(List<String> row, int index) {
        return index >= 0 && index < row.size() ? row.get(index) : "";
    }
}
