package games.referee.reversi.typed;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of one game, as far as they are known. */
final class Group {
    private static final int MOST_LINES = 64;

    private final List<Line> lines = new ArrayList<>(2);
    private Map<Fact, String> headings;
    private int roles;
    /** A letter for each part that it was joined from, which says what kind of part that is. */
    private String shape;

    private @Nullable String doubt;

    Group(Line line, Map<Fact, String> headings) {
        this.lines.add(line);
        this.headings = headings;
        this.roles = line.roles();
        this.shape = kind();
    }

    int line() {
        return lines.get(0).number();
    }

    int lastLine() {
        return lines.get(lines.size() - 1).number();
    }

    String shape() {
        return shape;
    }

    /** Whether it has nothing but notes. */
    boolean isARemark() {
        return roles == Line.NOTE;
    }

    boolean isUnreadable() {
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index).fault() != null) {
                return true;
            }
        }
        return false;
    }

    /** A line that fills a role a second time starts the next game. */
    boolean hasRoomFor(Group next) {
        return (roles & next.roles & ~Line.NOTE) == 0 && lines.size() < MOST_LINES && isInTheRoundOf(next);
    }

    private boolean isInTheRoundOf(Group next) {
        String round = headings.get(Fact.ROUND);
        return round == null || round.equals(next.headings.getOrDefault(Fact.ROUND, round));
    }

    void join(Group next) {
        lines.addAll(next.lines);
        roles |= next.roles;
        shape += next.shape;
        doubt = doubt == null ? next.doubt : doubt;
        if (!next.headings.equals(headings)) {
            Map<Fact, String> both = new HashMap<>(headings);
            both.putAll(next.headings);
            headings = both;
        }
    }

    /** From here on it counts as one part. One that cannot be read is joined to no other, and a scored caption only to moves. */
    Group asOnePart() {
        shape = kind();
        roles |= isUnreadable() ? ~0 : shape.equals("n") && hasAResult() ? Line.RESULTS : 0;
        return this;
    }

    void doubt(String cause) {
        doubt = doubt == null ? cause : doubt;
    }

    /** As a game, or as skipped lines if it is a pairing that has not been played. */
    void handTo(Sink sink) {
        Draft game = null;
        List<Statement> statements = lines.get(0).statements();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            game = line.moves() == null ? game : line.moves();
            statements = index == 0
                    ? statements
                    : Stream.concat(statements.stream(), line.statements().stream())
                            .toList();
        }
        boolean played = game != null;
        game = game == null ? new Draft(Format.TRANSCRIPT, line()) : game;
        for (int index = 0; index < lines.size(); index++) {
            Flaw fault = lines.get(index).fault();
            if (fault != null) {
                game.fail(fault.kind(), requireNonNull(fault.line()), fault::detail);
            }
        }
        if (doubt != null && (played || hasAResult())) {
            fail(game, doubt::toString);
        }
        if (!statements.isEmpty()) {
            tell(statements, game, played);
        }
        headings.forEach(game::note);
        if (played || game.hasAResult() || !game.isReadable() || game.toGame().isBye()) {
            sink.accept(game);
        } else {
            skip(sink, game);
        }
    }

    void skip(Sink sink, @Nullable Draft pairing) {
        sink.skip(lines.get(0).number(), lines.get(0).text(), pairing);
        lines.stream().skip(1).forEach(line -> sink.skip(line.number(), line.text()));
    }

    private void tell(List<Statement> statements, Draft game, boolean played) {
        Statement.tellAll(statements, game);
        String black = game.fact(Fact.BLACK);
        String white = game.fact(Fact.WHITE);
        if (!played && game.hasAResult() && (black == null || white == null)) {
            fail(game, () -> "The result in line " + line() + " has neither moves nor two players. " + TypedLine.FORMS);
        } else if (black != null && white != null && !game.hasAResult() && endInCounts(black, white, played)) {
            fail(game, () -> "The names from line " + line() + " on seem to hold a score. " + TypedLine.FORMS);
        } else if (!played && !game.hasAReason() && mayBeDaysOrHours(statements)) {
            fail(
                    game,
                    () -> "The numbers from line " + line() + " on may be days or hours. Write so low a score as"
                            + " 'Ann - Bo, Result: 14-15', or put 'Note:' before a remark.");
        }
    }

    private void fail(Draft game, Supplier<String> cause) {
        game.fail(Flaw.Kind.SYNTAX, line(), cause);
    }

    private boolean hasAResult() {
        for (Line line : lines) {
            for (Statement statement : line.statements()) {
                if (statement.role().isResult()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** As in {@code Spring Open 14-15 March}. Nearly every winner has more discs than a month has days. */
    private static boolean mayBeDaysOrHours(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement.role() == Role.SCORE
                    && ResultText.takeScore(new Cursor(statement.value())) instanceof Result.Exact exact) {
                Score score = exact.stated();
                return score.margin() != 0 && isADay(score.black()) && isADay(score.white());
            }
        }
        return false;
    }

    private static boolean isADay(int number) {
        return number >= 1 && number <= 31;
    }

    /** As in {@code Ann 33 - Bo 31} and {@code Ann - Bo 33}, but not in {@code Bot 1 - Bot 2}. */
    private static boolean endInCounts(String black, String white, boolean played) {
        int blank = white.lastIndexOf(' ');
        boolean counted =
                blank > 0 && Cursor.isDigit(white.charAt(blank + 1)) && !black.startsWith(white.substring(0, blank));
        return Clues.hasAScore(black + " " + white) || (!played && counted);
    }

    /** Beside moves or names, what else a line has makes no difference. */
    private String kind() {
        if ((roles & Line.MOVES) != 0) {
            return "m";
        } else if ((roles & Line.NAMES) == Line.NAMES) {
            return "n";
        }
        return isARemark() ? "" : String.valueOf((char) ('A' + Integer.numberOfTrailingZeros(roles & ~Line.NOTE)));
    }
}
