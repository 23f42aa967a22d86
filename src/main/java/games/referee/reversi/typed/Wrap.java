package games.referee.reversi.typed;

import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.WrittenMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the next line of a wrapped game from the first line of a new one. The moves from there on are played both ways,
 * and the way that goes further wins. Where neither goes far, a move is damaged, and only the squares can tell.
 */
final class Wrap {
    /** A game has 60 moves at most, and a slip may write one or two twice. */
    private static final int LONGEST_GAME = 62;

    /** So many legal moves are no accident. */
    private static final int TELLING_MOVES = 4;

    /** So many different squares in damaged lines are one game. */
    private static final int TELLING_SQUARES = 6;

    private static final int MOVES_AHEAD = 8;

    private final Draft game;
    private final Draft line;

    /** The line's moves and those after them, with null for each that cannot be read. */
    private final List<@Nullable Move> ahead = new ArrayList<>();

    private final int length;
    private long squaresAhead;
    private final boolean intact;
    private final int asNew;
    private final int asMore;
    private final boolean ends;

    private Wrap(Draft game, Draft line, Iterable<Line> later) {
        this.game = game;
        this.line = line;
        look(line);
        this.length = ahead.size();
        Draft last = line;
        for (Line next : later) {
            boolean enough =
                    ahead.size() >= MOVES_AHEAD || last.isEnded() || Long.bitCount(squaresAhead & game.squares()) > 1;
            if (!enough && next instanceof Line.Moves moves && moves.kind().mayGoOnWithAGame()) {
                last = look(moves.game());
            } else if (!(next instanceof Line.Break)) {
                break;
            }
        }
        boolean mayBeLegal = game.isReadable()
                && (game.start() != null
                        || game.isEmpty()
                        || MoveRun.opens(game.moveAt(0).move()));
        Replay sofar = mayBeLegal && !repeats() ? game.toGame().play() : null;
        Replay more = sofar != null && sofar.isLegal() ? play(sofar.game().end(), 0, ahead.size()) : null;
        this.intact = more != null;
        this.asNew = !MoveRun.opens(ahead.get(0))
                ? 0
                : repeats() ? length : play(Position.START, 0, ahead.size()).played();
        this.asMore = more == null ? 0 : more.played();
        this.ends = more != null && more.game().end().board().isFinished();
    }

    /**
     * Whether a line goes on with a game.
     *
     * @param wrapped whether the game already has several lines, of which the last is just above this one
     * @param later the lines after this one
     */
    static boolean goesOn(Draft game, Draft line, boolean wrapped, Iterable<Line> later) {
        int shared = Long.bitCount(game.squares() & line.squares());
        if (shared > (wrapped || line.moveCount() > 1 ? 1 : 0) || game.moveCount() + line.moveCount() > LONGEST_GAME) {
            return false;
        } else if (wrapped && !MoveRun.opens(line.moveAt(0).move())) {
            return true;
        }
        Wrap wrap = new Wrap(game, line, later);
        if (wrapped) {
            return !wrap.plainlyOpens();
        }
        boolean standsAlone = wrap.asNew >= wrap.length && (wrap.asNew > 1 || wrap.asMore > 0 || !wrap.goesOnBelow());
        return standsAlone ? wrap.isNeeded() : wrap.asMore > wrap.asNew || wrap.fitsBySquares(shared);
    }

    /**
     * Whether a game, a line and those under it have no square twice, while the lines alone are no legal game. Then
     * a slip near the start has made the line look like an opening.
     */
    static boolean fillsOneBoard(Draft game, Draft line, Iterable<Line> later) {
        if (!MoveRun.opens(line.moveAt(0).move()) || (game.squares() & line.squares()) != 0) {
            return false;
        }
        Draft rest = new Draft(line.syntax(), line.line());
        rest.append(line);
        boolean wrapped = false;
        for (Line next : later) {
            if (rest.isEnded()
                    || !(next instanceof Line.Moves moves)
                    || !moves.kind().mayGoOnWithAGame()
                    || moves.headed()
                    || (rest.squares() & moves.game().squares()) != 0) {
                break;
            }
            rest.append(moves.game());
            wrapped |= !moves.game().isEmpty()
                    && !MoveRun.opens(moves.game().moveAt(0).move());
        }
        return wrapped
                && Long.bitCount(rest.squares()) >= line.moveCount() + TELLING_MOVES
                && (game.squares() & rest.squares()) == 0
                && !(rest.isReadable() && rest.toGame().play().isLegal());
    }

    private Draft look(Draft next) {
        for (int index = 0; index < next.length(); index++) {
            WrittenMove move = next.moveAt(index);
            squaresAhead |= ahead.size() < MOVES_AHEAD && move instanceof WrittenMove.Placed placed
                    ? placed.square().bit()
                    : 0;
            ahead.add(move.move());
        }
        return next;
    }

    /** Whether the line opens with a square that the game has, and the next moves bring more of them. */
    private boolean repeats() {
        return MoveRun.opens(ahead.get(0))
                && (game.squares() & line.squares()) != 0
                && (ahead.size() == 1 || Long.bitCount(game.squares() & squaresAhead) > 1);
    }

    /** Within a wrapped game, it takes several legal moves from the start to open another. */
    private boolean plainlyOpens() {
        return repeats()
                || (asNew > asMore
                        && asNew >= (intact ? Math.max(2, Math.min(TELLING_MOVES, ahead.size())) : MOVES_AHEAD));
    }

    /** A line that is a game as it stands goes on with a long one, with one that it ends, or for the next line's sake. */
    private boolean isNeeded() {
        boolean byTheNextLine = asMore > length && asMore >= asNew && (asMore >= TELLING_SQUARES || goesOnBelow());
        return asMore >= length
                && (game.moveCount() >= (length == 1 ? TELLING_MOVES + 1 : MOVES_AHEAD) || ends || byTheNextLine);
    }

    private boolean fitsBySquares(int shared) {
        boolean mayOpen =
                asNew > 0 && (shared > 0 || asNew >= TELLING_MOVES || (intact && asMore == 0 && !goesOnBelow()));
        return !mayOpen
                && game.squares() != 0
                && (line.squares() != 0 || length == 1)
                && Long.bitCount(game.squares() | squaresAhead) >= TELLING_SQUARES
                && !opensAfterItsFirstMove();
    }

    private boolean goesOnBelow() {
        return ahead.size() > length && !MoveRun.opens(ahead.get(length));
    }

    private boolean opensAfterItsFirstMove() {
        return length >= TELLING_MOVES
                && Position.START.legalMoves().stream()
                        .anyMatch(first -> play(Position.START.play(first), 1, TELLING_MOVES)
                                        .played()
                                == TELLING_MOVES - 1);
    }

    private Replay play(Position position, int from, int to) {
        int end = from;
        while (end < to && ahead.get(end) != null) {
            end++;
        }
        return Game.attempt(position, ahead.subList(from, end));
    }
}
