package games.referee.reversi.table;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.reading.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The row of a table that says what its columns hold. */
record Header(List<String> names, List<Role> roles) {
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?i)(?:move|m)?[ _]?(\\d\\d?)");

    static Header of(List<String> names, Columns given) {
        List<Role> roles = new ArrayList<>(names.size());
        names.forEach(name -> roles.add(Role.of(name)));
        markNumberedMoves(names, roles);
        markScoresAfterNames(roles);
        if (!given.byHeader().isEmpty()) {
            List<@Nullable Role> said = names.stream()
                    .map(name -> given.byHeader().get(Columns.keyOf(name)))
                    .toList();
            for (int column = 0; column < roles.size(); column++) {
                // The caller's column for a role takes the place of any other.
                Role own = said.contains(roles.get(column)) ? Role.NOTE : roles.get(column);
                roles.set(column, requireNonNullElse(said.get(column), own));
            }
        }
        return new Header(names, roles);
    }

    /** Whether its words alone show that games stand under it. */
    boolean headsGames() {
        return has(Role.MOVES) || (has(Role.BLACK) && has(Role.WHITE));
    }

    boolean has(Role role) {
        return roles.contains(role);
    }

    /** The names of the columns that are only kept. */
    List<String> others() {
        return IntStream.range(0, names.size())
                .filter(column -> roles.get(column) == Role.OTHER || roles.get(column) == Role.NOTE)
                .mapToObj(names::get)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Each move may have a column, headed by its number. */
    private static void markNumberedMoves(List<String> names, List<Role> roles) {
        int first = 0;
        while (first < names.size() && !isNumbered(names.get(first), 1)) {
            first++;
        }
        int end = first;
        while (end < names.size() && isNumbered(names.get(end), end - first + 1)) {
            end++;
        }
        if (end - first > 2) {
            Collections.fill(roles.subList(first, end), Role.MOVES);
        }
    }

    private static boolean isNumbered(String name, int number) {
        Matcher numbered = name.endsWith(String.valueOf(number % 10)) ? MOVE_NUMBER.matcher(name) : null;
        return numbered != null && numbered.matches() && Integer.parseInt(numbered.group(1)) == number;
    }

    /** In {@code Black, Score, White, Score} and {@code Black, Score, Score, White}, each score is its neighbour's. */
    private static void markScoresAfterNames(List<Role> roles) {
        int first = roles.indexOf(Role.SCORE);
        int second = roles.lastIndexOf(Role.SCORE);
        int black = roles.indexOf(Role.BLACK);
        int white = roles.indexOf(Role.WHITE);
        if (Collections.frequency(roles, Role.SCORE) == 2
                && Math.min(black, white) >= 0
                && first == Math.min(black, white) + 1
                && Math.abs(second - Math.max(black, white)) == 1) {
            roles.set(black < white ? first : second, Role.BLACK_SCORE);
            roles.set(black < white ? second : first, Role.WHITE_SCORE);
        }
    }
}
