package games.referee.reversi.repair;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds every legal game that is exactly so many slips from what is written, by playing it forward. */
final class EditSearch {
    private static final int UNREADABLE = -1;
    private static final int NODES_BETWEEN_LOOKS = 4096;

    /** Beyond this many games, one more says nothing, and only the memory would grow. */
    private static final int MAX_GAMES = 2_000;

    /** So many last moves may be missing in one slip. More could be played in too many ways. */
    private static final int MOST_MISSING = 6;

    private final Evidence evidence;
    private final int slips;
    private final Deadline deadline;

    /** Squares by their index. A swap is made here while it is being tried. */
    private final int[] written;

    private final boolean[] swapped;
    private final int[] played = new int[64];

    /** By the number of written moves gone, the squares of the rest and how many of the rest are readable. */
    private final long[] squaresAhead;

    private final int[] readableAhead;
    private final List<Edit> edits = new ArrayList<>();
    private final Map<List<Move>, Candidate> found = new LinkedHashMap<>();
    private final long forbidden;
    private long nodes;
    private boolean stopped;
    private boolean endsEarly;

    EditSearch(Evidence evidence, int slips, Deadline deadline) {
        this.evidence = evidence;
        this.slips = slips;
        this.deadline = deadline;
        this.written = evidence.written().stream()
                .mapToInt(move -> move.map(Square::index).orElse(UNREADABLE))
                .toArray();
        this.swapped = new boolean[written.length];
        this.squaresAhead = new long[written.length + 1];
        this.readableAhead = new int[written.length + 1];
        this.forbidden =
                evidence.finalBoard() == null ? 0 : ~evidence.finalBoard().occupied();
        for (int at = written.length - 1; at >= 0; at--) {
            noteAhead(at);
        }
    }

    /**
     * The games at this distance, and whether those are all.
     *
     * @param endsEarly whether a legal game was turned down only because it stops before the end
     */
    record Found(List<Candidate> games, boolean complete, boolean outOfTime, boolean endsEarly) {}

    Found run() {
        Board board = evidence.start().board();
        Color due = evidence.start().due();
        visit(board.discsOf(due), board.discsOf(due.opponent()), due, 0, 0, slips);
        return new Found(List.copyOf(found.values()), !stopped, stopped && found.size() < MAX_GAMES, endsEarly);
    }

    /** Goes on from written move {@code at}, after {@code length} moves played, with {@code left} edits to make. */
    private void visit(long own, long other, Color due, int at, int length, int left) {
        stopped |= ++nodes % NODES_BETWEEN_LOOKS == 0 && deadline.hasPassed();
        long empty = ~(own | other);
        // Each move ahead whose square is taken, or is written twice, needs an edit of its own.
        int doomed = readableAhead[at] - Long.bitCount(squaresAhead[at] & empty & ~forbidden);
        if (stopped || doomed > left || written.length - at - Long.bitCount(empty) > left) {
            return;
        }
        long moves = Bitboard.moves(own, other);
        if (moves == 0 && Bitboard.moves(other, own) != 0) {
            visit(/* own= */ other, /* other= */ own, due.opponent(), at, length, left);
            return;
        }
        moves &= ~forbidden;
        if (at == written.length && left == 0) {
            keep(Board.of(due, own, other), length);
            if (evidence.finished() && lacksItsLastMoves() && Long.bitCount(empty) < MOST_MISSING) {
                playEach(moves, Edit.Kind.INSERT, own, other, due, at, length, 0);
            }
        } else if (at < written.length && written[at] == UNREADABLE) {
            playEach(moves, Edit.Kind.REPLACE, own, other, due, at, length, left);
        } else if (at < written.length && (moves >>> written[at] & 1) != 0) {
            play(written[at], own, other, due, at + 1, length, left);
        }
        if (left > 0) {
            edit(moves, own, other, due, at, length, left - 1);
        }
    }

    private void edit(long moves, long own, long other, Color due, int at, int length, int left) {
        playEach(moves, Edit.Kind.INSERT, own, other, due, at, length, left);
        if (at == written.length || swapped[at]) {
            return;
        }
        int square = written[at];
        boolean repeats = at > 0
                && square != UNREADABLE
                && evidence.written().get(at - 1).equals(evidence.written().get(at));
        edits.add(new Edit(Edit.Kind.DELETE, at + 1, squareOf(square), null, repeats ? at : 0));
        visit(own, other, due, at + 1, length, left);
        dropLastEdit();
        if (square != UNREADABLE) {
            playEach(moves & ~(1L << square), Edit.Kind.REPLACE, own, other, due, at, length, left);
        }
        for (int later = at + 1; later <= at + 2 && later < written.length; later++) {
            // A swap with an unreadable move is a slip like any other, and the move is then filled in where it lands.
            if (!swapped[later]
                    && written[later] != square
                    && (written[later] == UNREADABLE || (moves >>> written[later] & 1) != 0)) {
                trySwap(moves, own, other, due, at, later, length, left);
            }
        }
    }

    private void trySwap(long moves, long own, long other, Color due, int at, int later, int length, int left) {
        edits.add(new Edit(Edit.Kind.SWAP, at + 1, squareOf(written[at]), squareOf(written[later]), later + 1));
        swap(at, later);
        if (written[at] == UNREADABLE) {
            playEach(moves, Edit.Kind.REPLACE, own, other, due, at, length, left);
        } else {
            play(written[at], own, other, due, at + 1, length, left);
        }
        swap(at, later);
        dropLastEdit();
    }

    private void playEach(long moves, Edit.Kind kind, long own, long other, Color due, int at, int length, int left) {
        boolean insert = kind == Edit.Kind.INSERT;
        int next = insert ? at : at + 1;
        // Without an edit to spare, a square that is written further on cannot be taken now.
        long open = left == 0 ? moves & ~squaresAhead[next] : moves;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            edits.add(new Edit(kind, at + 1, insert ? null : squareOf(written[at]), Square.of(square), 0));
            play(square, own, other, due, next, length, left);
            dropLastEdit();
        }
    }

    private void play(int square, long own, long other, Color due, int next, int length, int left) {
        long flips = Bitboard.flips(own, other, square);
        played[length] = square;
        visit(other ^ flips, own | flips | 1L << square, due.opponent(), next, length + 1, left);
    }

    /** The search is not trusted: the ordinary rules replay each game. Of two ways to one game, the likelier stays. */
    private void keep(Board end, int length) {
        if (!evidence.allowsEnd(end)) {
            endsEarly |= evidence.finalBoard() == null;
            return;
        }
        Fit fit = evidence.fitOf(end);
        if (fit == Fit.WRONG && !edits.isEmpty()) {
            // Nothing speaks for a game that agrees with neither the moves nor the result.
            return;
        }
        List<Move> moves = Arrays.stream(played, 0, length)
                .mapToObj(index -> Move.at(Square.of(index)))
                .toList();
        Candidate candidate = new Candidate(Game.replay(evidence.start(), moves), List.copyOf(edits), slips, fit);
        if (!candidate.game().end().board().equals(end)) {
            throw new IllegalStateException(
                    "The search and the rules disagree on " + candidate.game().transcript());
        }
        found.merge(
                moves,
                candidate,
                (first, second) -> second.logChanceOfRecord() > first.logChanceOfRecord() ? second : first);
        stopped |= found.size() >= MAX_GAMES;
    }

    private boolean lacksItsLastMoves() {
        return !edits.isEmpty() && edits.get(edits.size() - 1).moveNumber() > written.length;
    }

    private void swap(int at, int later) {
        int square = written[at];
        written[at] = written[later];
        written[later] = square;
        swapped[later] = !swapped[later];
        for (int index = later; index > at; index--) {
            noteAhead(index);
        }
    }

    private void noteAhead(int at) {
        boolean readable = written[at] != UNREADABLE;
        squaresAhead[at] = squaresAhead[at + 1] | (readable ? 1L << written[at] : 0);
        readableAhead[at] = readableAhead[at + 1] + (readable ? 1 : 0);
    }

    private void dropLastEdit() {
        edits.remove(edits.size() - 1);
    }

    private static @Nullable Square squareOf(int index) {
        return index == UNREADABLE ? null : Square.of(index);
    }
}
