package games.referee.reversi.diagram;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Setup;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds the lines that say nothing, until it is known whether they are a board from which the next moves start. */
public final class StartBoard {
    /** More than any printed board has. */
    private static final int MOST_LINES = 24;

    private static final int FEWEST_CELLS = 48;
    /** A game that is legal for so long from the standard start was played from there. */
    private static final int TELLING_MOVES = 8;

    /** What programs print under a board: moves that could be played, and were not. */
    private static final Pattern CHOICES = Pattern.compile(
            "(?i)(?:(?![a-h][1-8]).){0,30}?\\b(?:legal|valid|possible|available|options|choices|candidates?|hints?|best|last|can play)\\b");

    private record Held(int number, String text, int cells) {}

    private final Sink sink;
    private final Deque<Held> held = new ArrayDeque<>();
    private int cells;
    private boolean inChoices;
    private boolean underARow;

    public StartBoard(Sink sink) {
        this.sink = sink;
    }

    /** Whether no board stands above. */
    public boolean isClear() {
        return cells == 0;
    }

    /** How many cells a line has, if it is a row of a board or a list of its legal moves; otherwise -1. */
    public int cellsIn(String line) {
        int count = Printout.cellsIn(line);
        // A name such as Bob is all discs.
        boolean named = count < 64 && count > 0 && Character.isUpperCase(line.charAt(0)) && line.charAt(1) == 'o';
        if (count >= 8 && !named && (count >= 64 || cells > 0 || !Clues.hasAScore(line))) {
            return count;
        } else if (hasABoard()
                && (line.endsWith(":") || Clues.squaresInARow(line) > 0)
                && (inChoices || CHOICES.matcher(line).lookingAt())) {
            inChoices |= line.endsWith(":");
            return count;
        }
        return -1;
    }

    /** Programs print counts and clocks just under a board, which are no result. */
    public boolean owns(String line) {
        return underARow && hasABoard() && Clues.squaresInARow(line) < Clues.RUN;
    }

    /** Where the moves start in a line that has a whole board, or -1. Moves with values, {@code A2:+38;}, are no game. */
    public static int movesAfterTheBoard(String text) {
        for (Cursor line = new Cursor(text); !line.atEnd(); line.next()) {
            if (line.seesSquare(0) && line.peek(2) != ':') {
                return line.index();
            }
        }
        return -1;
    }

    public void add(int number, String text) {
        hold(new Held(number, text, Printout.cellsIn(Text.strip(text))));
    }

    public void addRow(int number, String text, int count) {
        hold(new Held(number, text, count));
        underARow = true;
    }

    public void blank() {
        inChoices = false;
        underARow = false;
    }

    /** Makes the board the start of a game, unless it only shows how a game ended. */
    public void giveTo(Draft game) {
        if (held.isEmpty()) {
            return;
        }
        String text = cells < FEWEST_CELLS || game.start() != null
                ? ""
                : held.stream().map(each -> each.text + "\n").collect(joining());
        if (!text.isEmpty() && !isOnlyAPicture(text, game.toGame())) {
            Diagrams.readStart(game, "The board before the moves", text, game.line());
            held.removeIf(each -> each.cells > 0 || Side.isStatedIn(each.text));
        }
        skipAll();
    }

    public void skipAll() {
        held.forEach(line -> sink.skip(line.number, line.text));
        held.clear();
        cells = 0;
        blank();
    }

    /** Lines that only underline or part something have cells too, but no discs. */
    private boolean hasABoard() {
        return cells >= FEWEST_CELLS
                && held.stream().anyMatch(line -> line.cells > 0 && Printout.showsBothColors(Text.strip(line.text)));
    }

    private void hold(Held line) {
        held.add(line);
        cells += line.cells;
        if (held.size() > MOST_LINES) {
            Held oldest = held.remove();
            cells -= oldest.cells;
            sink.skip(oldest.number, oldest.text);
        }
    }

    /** Programs print the legal moves under a board, and those may be legal one after the other too. */
    public static void refuseListOfLegalMoves(Draft draft) {
        Setup start = draft.start();
        if (start != null
                && draft.moveCount() > 1
                && draft.moveCount() == Long.bitCount(draft.moves().squares())
                && Stream.of(Color.values())
                        .anyMatch(color ->
                                start.board().movesOf(color) == draft.moves().squares())) {
            draft.fail(
                    Flaw.Kind.SYNTAX,
                    draft.line(),
                    () -> "The squares from line " + draft.line()
                            + " on are just the legal moves on the board above them."
                            + " If they only list those, leave them out; if they were played, write them without blanks.");
        }
    }

    private static boolean isOnlyAPicture(String text, WrittenGame game) {
        Replay fromTheStart = game.playFrom(Position.START);
        if (fromTheStart.played() == 0) {
            return false;
        }
        try {
            Board board = Diagrams.read(text).board();
            int fromTheBoard = Math.max(
                    game.playFrom(new Position(board, Color.BLACK)).played(),
                    game.playFrom(new Position(board, Color.WHITE)).played());
            // A few moves can be legal from both, and a slip there is no reason to drop the board.
            return fromTheStart.played() > fromTheBoard
                    && (fromTheStart.played() >= TELLING_MOVES
                            || fromTheStart.game().end().board().equals(board));
        } catch (UnreadableException noBoard) {
            return fromTheStart.played() >= TELLING_MOVES || text.lines().noneMatch(Printout::showsBothColors);
        }
    }
}
