package games.referee.reversi.typed;

import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Groups lines into games by the blank lines between them, and gives each game the headings above it. */
final class Blocks implements Sink {
    private static final int MOST_HEADINGS = 16;
    private static final int LONGEST_TITLE = 40;
    private static final Pattern ANOTHER_ROUND =
            Pattern.compile("(?i)\\b(?:round|ronde|runde|play-?offs?)\\b|final[es]?\\b");

    private final Sink sink;
    private final Grouping ofFile;
    private final Grouping ofBlock;

    private Map<Fact, String> headings = Map.of();
    /** The headings that no game stands under yet. */
    private final Deque<Line> unused = new ArrayDeque<>();
    /** The roles of the headings of this block. */
    private int headed;

    private boolean blockHasGames;
    // The roles of the headings above any game, and above the first, to tell a file that has them below its games.
    private int usedRoles;
    private int firstRoles = -1;

    Blocks(Sink sink) {
        this.sink = sink;
        this.ofFile = new Grouping(
                "Put no blank line between a game's labels and its moves, or put one in every game.",
                game -> game.handTo(sink));
        this.ofBlock = new Grouping("Put a blank line between games.", game -> {
            if (game.isARemark()) {
                game.skip(sink, null);
            } else {
                ofFile.add(game.asOnePart());
            }
        });
    }

    void add(Line line) {
        int roles = line.roles();
        if (isAHeading(line, roles)) {
            head(line, roles);
            return;
        }
        if (roles != Line.NOTE) {
            use(line.moves() != null);
        }
        ofBlock.add(new Group(line, headings));
    }

    /** A skipped title such as "Second round" or "Final" is not read, but the round above it is over. */
    void pass(Line skipped) {
        if (headings.containsKey(Fact.ROUND)
                && skipped.text().length() < LONGEST_TITLE
                && ANOTHER_ROUND.matcher(skipped.text()).find()) {
            drop(Line.bitOf(Role.ROUND));
        }
    }

    /** A label that had games in its own block ends with that block. */
    void blank() {
        ofBlock.end();
        if (blockHasGames && headed != 0) {
            drop(headed);
        }
        headed = 0;
        blockHasGames = false;
    }

    void end() {
        ofBlock.end();
        ofFile.end();
        for (Line line : unused) {
            if ((line.roles() & ~firstRoles & usedRoles) != 0) {
                sink.accept(
                        Draft.fault(
                                Format.TRANSCRIPT,
                                line.number(),
                                "No game follows line " + line.number()
                                        + ". A label in a block of its own holds for the games below it, so put it above its game."));
            } else {
                sink.skip(line.number(), line.text());
            }
        }
    }

    /** A table's row is a whole game. */
    @Override
    public void accept(Draft row) {
        ofBlock.end();
        ofFile.end();
        use(true);
        headings.forEach(row::note);
        // A title between the rows heads those below it.
        blockHasGames = false;
        sink.accept(row);
    }

    @Override
    public void skip(int line, String text, @Nullable Draft pairing) {
        sink.skip(line, text, pairing);
    }

    @Override
    public void columns(List<String> all, List<String> others) {
        sink.columns(all, others);
    }

    /** Facts that open a block are headings, and so are the next of their kind. Any others are one game's own. */
    private boolean isAHeading(Line line, int roles) {
        return (roles & Line.FACTS) != 0
                && (roles & ~(Line.FACTS | Line.NOTE)) == 0
                && (!blockHasGames || (roles & headed) != 0 || (isATitle(line) && headings.containsKey(Fact.ROUND)));
    }

    /** As {@code Round 2} is. It heads all the games below it, wherever their blocks end. */
    private static boolean isATitle(Line heading) {
        return heading.roles() == Line.bitOf(Role.ROUND) && !heading.text().matches(".*:\\s*+\\S.*");
    }

    private void head(Line line, int roles) {
        if ((roles & Line.bitOf(Role.EVENT)) != 0) {
            // Another event has rounds of its own.
            drop(Line.bitOf(Role.ROUND));
        }
        note(line);
        headed |= isATitle(line) ? 0 : roles;
        unused.add(line);
        if (unused.size() > MOST_HEADINGS) {
            Line oldest = unused.remove();
            sink.skip(oldest.number(), oldest.text());
        }
    }

    /** Ends the headings with these roles, unless no game has stood under them yet. */
    private void drop(int roles) {
        Map<Fact, String> left = new EnumMap<>(Fact.class);
        left.putAll(headings);
        Stream.of(Role.values())
                .filter(role -> (roles & Line.bitOf(role)) != 0)
                .forEach(role -> left.remove(role.fact()));
        headings = left;
        unused.forEach(this::note);
    }

    private void note(Line heading) {
        Map<Fact, String> more = new EnumMap<>(Fact.class);
        more.putAll(headings);
        for (Statement statement : heading.statements()) {
            Fact fact = statement.role().fact();
            if (fact != null
                    && !(statement.role() == Role.YEAR && ((headed | heading.roles()) & Line.bitOf(Role.DATE)) != 0)) {
                more.put(fact, statement.value());
            }
        }
        headings = more;
    }

    private void use(boolean byAGame) {
        while (!unused.isEmpty()) {
            usedRoles |= unused.remove().roles();
        }
        firstRoles = firstRoles < 0 && byAGame ? usedRoles : firstRoles;
        blockHasGames = true;
    }
}
