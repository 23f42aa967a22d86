package games.referee.reversi.notation;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Game;
import games.referee.reversi.GameRecord;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bare moves, {@code f5d6c3} or {@code F5 D6, C3}, among other text. As a rule, each line of them is a game. */
public final class Transcript {
    private final Sink sink;

    /** Whether the text is one game, however its lines run. */
    private final boolean single;

    private final Surroundings around = new Surroundings();

    /** The last game, which the next line may go on with. */
    private @Nullable Entry open;

    private int lastLine;
    private boolean factsComeFirst;

    /** How many lines the open game has, if each has a move or two. Otherwise 0. */
    private int shortLines;

    private Transcript(Sink sink, boolean single) {
        this.sink = sink;
        this.single = single;
    }

    /** Reads moves that come one to a string. */
    public static GameRecord readMoves(List<String> squares) {
        return entryOf(squares).toRecord();
    }

    static Entry entryOf(List<String> squares) {
        Entry entry = new Entry(null);
        for (int index = 0; index < squares.size(); index++) {
            String item = squares.get(index);
            int number = index + 1;
            Move move = Cursor.moveIn(item);
            if (move == null) {
                entry.addUnreadable(0, () -> "Item " + number + " is " + Text.quote(item) + "; " + Cursor.MOVE + ".");
            } else {
                entry.add(move, 0);
            }
        }
        return entry;
    }

    static void read(String text, Sink sink, boolean single) {
        Transcript transcript = new Transcript(sink, single);
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            transcript.readLine(cursor.line(), cursor.takeLine());
        }
        transcript.close(true);
    }

    static @Nullable String obstacle(Game game) {
        if (!game.start().equals(Position.START)) {
            return "it has a start of its own, for which a transcript has no place";
        }
        return game.transcript().isEmpty() ? "it has no moves, and would be an empty line" : null;
    }

    static String write(Entry entry, Game game) {
        return game.transcript()
                + Ending.of(entry, game).asScore().map(score -> " " + score).orElse("") + "\n";
    }

    private void readLine(int number, String line) {
        if (around.takeFact(line)) {
            factsComeFirst |= lastLine == 0 && around.namesPlayers();
        } else if (Prose.holdsGame(line)) {
            readMoves(number, line, true);
        } else if (!takeLoneResult(number, line)) {
            boolean expectsMove = single ? open != null : shortLines > 1 && number == lastLine + 1;
            boolean mayBeMoves = Prose.isMoveSized(line)
                    || (single
                            && Prose.namesASquare(line.substring(0, Math.min(line.length(), 8)))
                            && !line.startsWith("#"));
            if ((expectsMove && mayBeMoves) || (single && Cursor.moveIn(line) != null)) {
                readMoves(number, line, false);
            } else {
                around.keep(line);
                sink.skipLines(1);
            }
        }
    }

    private boolean takeLoneResult(int number, String line) {
        Cursor cursor = new Cursor(line);
        MoveText.skipSeparators(cursor);
        Result result = Results.takeScore(cursor);
        MoveText.skipSeparators(cursor);
        if (open == null || result == null || !cursor.atEnd() || line.contains(":")) {
            return false;
        } else if (!open.results().isEmpty()) {
            begin(new Entry(number), number)
                    .fail(Fault.Kind.SYNTAX, number, () -> "Line " + number + " has a result, but no moves.");
        }
        requireNonNull(open).add(result);
        return true;
    }

    private void readMoves(int number, String line, boolean mayHaveText) {
        Cursor cursor = new Cursor(line, number);
        int start = mayHaveText ? Prose.startOfMoves(cursor, line.contains("://")) : 0;
        if (start > 0) {
            around.keep(line.substring(0, start));
        }
        cursor.moveTo(start);
        Entry entry = new Entry(number);
        MoveText.read(cursor, entry);
        boolean isShort = entry.moveCount() <= 2;
        if (open != null && goesOn(open, entry, isShort && number == lastLine + 1)) {
            open.append(entry);
            shortLines = isShort && shortLines > 0 ? shortLines + 1 : 0;
            lastLine = number;
        } else {
            int boardLines = around.startFromBoard(entry, number);
            sink.skipLines(-Math.max(0, boardLines - (start > 0 ? 1 : 0)));
            begin(entry, number);
            shortLines = isShort ? 1 : 0;
        }
    }

    private boolean goesOn(Entry game, Entry next, boolean likeAList) {
        if (!game.results().isEmpty()) {
            return false;
        } else if (single) {
            return true;
        } else if (around.holdsABoard()) {
            return false;
        } else if (likeAList && shortLines > 1) {
            // In a list of moves, one that could open a game does so only if it cannot go on with this one.
            return !next.isReadable() || !next.play().isLegal() || isLegalAfter(game, next);
        }
        return next.isReadable() && isLegalAfter(game, next) && !next.play().isLegal();
    }

    private static boolean isLegalAfter(Entry game, Entry next) {
        if (game.sharesASquareWith(next) || !game.isReadable()) {
            return false;
        }
        Replay sofar = game.play();
        return sofar.isLegal() && next.playFrom(sofar.game().end()).isLegal();
    }

    private Entry begin(Entry entry, int number) {
        boolean first = open == null;
        close(!factsComeFirst);
        if (factsComeFirst || first) {
            around.describe(entry);
        }
        open = entry;
        lastLine = number;
        return entry;
    }

    private void close(boolean withFacts) {
        if (open != null) {
            if (withFacts) {
                around.describe(open);
            }
            sink.accept(open);
        }
    }
}
