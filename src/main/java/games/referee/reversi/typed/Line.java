package games.referee.reversi.typed;

import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Flaw;
import games.referee.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one line says. Wrapped moves, a score sheet and a pasted record each count as one line.
 *
 * @param offset the index of its start in the whole text
 * @param text empty for a record or a sheet
 * @param moves the game that its moves begin, if it has any
 * @param fault why it cannot be read, if it seems to hold part of a game all the same
 */
record Line(
        int number,
        int offset,
        String text,
        @Nullable Draft moves,
        List<Statement> statements,
        @Nullable Flaw fault) {
    // Kinds of line, as sets of the roles that they fill.
    static final int MOVES = bitOf(Role.MOVES);
    static final int NAMES = bitOf(Role.BLACK) | bitOf(Role.WHITE);
    static final int NOTE = bitOf(Role.NOTE);
    static final int RESULTS =
            bitOf(Role.RESULT) | bitOf(Role.SCORE) | bitOf(Role.WINNER) | bitOf(Role.MARGIN) | bitOf(Role.REASON);
    static final int FACTS =
            bitOf(Role.EVENT) | bitOf(Role.SITE) | bitOf(Role.DATE) | bitOf(Role.YEAR) | bitOf(Role.ROUND);

    static Line of(Draft record) {
        return new Line(record.line(), 0, "", record, List.of(), null);
    }

    static Line skipped(int number, String text) {
        return new Line(number, 0, text, null, List.of(), null);
    }

    boolean saysNothing() {
        return moves == null && statements.isEmpty() && fault == null;
    }

    /** Whether it and the next line each end in a count, as two players with their discs do. */
    boolean makesAScoreWith(Line next) {
        return next.number == number + 1 && lastCount() + next.lastCount() == 64;
    }

    private double lastCount() {
        String line = Text.strip(text).replace('\t', ' ');
        return ResultText.decimal(line.substring(line.lastIndexOf(' ') + 1));
    }

    /** The roles that a game has only one line for. A result beside moves or names may be given again. */
    int roles() {
        int roles = moves != null ? MOVES : fault != null ? NAMES : 0;
        for (int index = 0; index < statements.size(); index++) {
            roles |= bitOf(statements.get(index).role());
        }
        return (roles & (MOVES | NAMES)) == 0 ? roles : roles & (MOVES | NAMES | FACTS);
    }

    /** With what the next line of its moves says besides. */
    Line wrappedInto(Line next) {
        return next.statements.isEmpty()
                ? this
                : new Line(
                        number,
                        offset,
                        text,
                        moves,
                        Stream.concat(statements.stream(), next.statements.stream())
                                .toList(),
                        fault);
    }

    @SuppressWarnings("EnumOrdinal")
    static int bitOf(Role role) {
        return 1 << role.ordinal();
    }
}
