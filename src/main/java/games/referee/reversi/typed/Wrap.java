package games.referee.reversi.typed;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.diagram.StartBoard;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.MoveRun;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.WrittenMoves;
import games.referee.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Joins the lines of a wrapped game. A game has each square once and starts with one of four moves, so a line goes on
 * with the one above unless it repeats its squares or is an opening.
 */
final class Wrap {
    private static final long OPENINGS = Board.START.movesOf(Color.BLACK);
    /** A game has 60 moves at most, and a slip may write one or two twice. */
    private static final int LONGEST_GAME = 62;
    /** So many legal moves from the start are no accident. */
    private static final int TELLING_MOVES = 4;

    private static final int LONGEST_WITHOUT_A_SQUARE = 24;

    private final Blocks blocks;
    private @Nullable Line open;
    private boolean wrapped;
    private boolean blank;
    /** A line that is legal both ways, until a later one shows that the game goes on. */
    private @Nullable Line inDoubt;

    Wrap(Blocks blocks) {
        this.blocks = blocks;
    }

    void blank() {
        blank = true;
    }

    /** Adds a line to the game above it, if it belongs there. */
    boolean goesOnWith(Line line) {
        Draft game = open == null ? null : open.moves();
        Draft more = line.moves();
        boolean bare = line.roles() == Line.MOVES
                && line.fault() == null
                && !line.text().isEmpty();
        if (open == null || game == null || more == null || game.isEnded() || !bare || !fits(game, line, more)) {
            return false;
        }
        if (more.isReadable()) {
            game.append(more);
        } else {
            // Read anew, since a flaw says which move of the game it is.
            new TypedLine(line.text(), line.number(), line.offset()).read(game);
        }
        open = open.wrappedInto(line);
        wrapped = true;
        blank = false;
        return true;
    }

    /** A line without a square, such as {@code pass} or {@code ??}, has moves only if it stands just under some. */
    boolean goesOnWithoutASquare(String text, int number, int offset) {
        Draft game = open == null || blank || text.length() > LONGEST_WITHOUT_A_SQUARE ? null : open.moves();
        String moves = Text.strip(text);
        if (game == null || game.isEnded() || Clues.squaresInARow(moves) > 0) {
            return false;
        }
        Cursor trial = new Cursor(moves);
        MoveRun.take(trial, new Draft(game.format(), 0));
        int before = game.moves().size();
        if (trial.atEnd()) {
            MoveRun.take(new Cursor(moves, number), game);
            game.movesAt(offset, offset + text.length());
        }
        return game.moves().size() > before;
    }

    void open(Line line) {
        close();
        open = line;
    }

    void close() {
        Line line = open;
        if (line != null && line.moves() != null) {
            if (line.moves().start() != null
                    && (wrapped || Text.words(line.text(), 2).size() > 1)) {
                StartBoard.refuseListOfLegalMoves(line.moves());
            }
            failIfInDoubt(line.moves());
        }
        if (line != null) {
            blocks.add(line);
        }
        if (blank) {
            blocks.blank();
        }
        open = null;
        inDoubt = null;
        wrapped = false;
        blank = false;
    }

    private boolean fits(Draft game, Line line, Draft more) {
        long shared = game.moves().squares() & more.moves().squares();
        if (Long.bitCount(shared) > 1 || game.moveCount() + more.moveCount() > LONGEST_GAME) {
            return false;
        }
        WrittenMoves moves = more.moves().build();
        Move first = moves.get(0);
        if (first == null || first.square() == null || (first.square().bit() & OPENINGS) == 0) {
            inDoubt = null;
            return true;
        } else if (shared != 0 || (blank && !wrapped)) {
            return false;
        }
        boolean opens = moves.playFrom(Position.START).isLegal();
        Replay sofar = game.toGame().play();
        boolean follows = game.isReadable()
                && sofar.isLegal()
                && moves.playFrom(sofar.game().end()).isLegal();
        if (!opens) {
            return !blank && (follows || wrapped || moves.size() > 2);
        } else if (wrapped) {
            return !blank && (follows || moves.size() < TELLING_MOVES);
        }
        // Referee itself writes a game on each line, without blanks.
        inDoubt = follows && line.text().strip().contains(" ") && !more.isEnded() ? line : null;
        return inDoubt != null;
    }

    private void failIfInDoubt(Draft game) {
        Line line = inDoubt;
        if (line != null) {
            game.fail(
                    Flaw.Kind.SYNTAX,
                    line.number(),
                    () -> "The moves in line " + line.number() + " may go on with those above them, or start another"
                            + " game. Join the two lines, or put a blank line between them.");
        }
    }
}
