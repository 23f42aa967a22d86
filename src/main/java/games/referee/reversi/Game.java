package games.referee.reversi;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Legal moves from some start. Only the rules make one, from a record's moves.
 */
public final class Game {
    /** A disc placed, the discs that it flipped, and the board after it. */
    public record Step(Color color, Square square, long flipped, Board board) {}

    private final Position start;

    /** For each move, the disc that it placed and those that it flipped. An audit never asks for more. */
    private final long[] changes;

    private final Position end;
    private final int passCount;

    private Game(Position start, long[] changes, Position end, int passCount) {
        this.start = start;
        this.changes = changes;
        this.end = end;
        this.passCount = passCount;
    }

    /**
     * Plays the moves of a record. A forced pass may be written or left out, and one after the end is ignored.
     *
     * @throws IllegalMoveException at the first move that the rules do not allow
     */
    public static Game replay(Position start, List<Move> moves) {
        return attempt(start, moves).orElseThrow();
    }

    /** Plays the moves of a record as {@link #replay} does, as far as the rules allow. */
    public static Replay attempt(Position start, List<Move> moves) {
        byte[] codes = new byte[moves.size()];
        for (int index = 0; index < codes.length; index++) {
            codes[index] = moves.get(index).code();
        }
        return attempt(start, codes, codes.length);
    }

    /** The same, for so many of these {@linkplain Move#code() codes}. */
    public static Replay attempt(Position start, byte[] codes, int count) {
        long[] changes = new long[Math.min(count, start.board().emptyCount())];
        int placed = 0;
        int played = 0;
        // As bare sets of the side that is due and of the other, since this is where an audit spends its time.
        boolean blackIsDue = start.due() == Color.BLACK;
        long own = start.board().discsOf(start.due());
        long other = start.board().discsOf(start.due().opponent());
        int writtenPass = -2;
        int passCount = 0;
        for (; played < count; played++) {
            int square = codes[played];
            // Trying the move first spares nearly every move a search for the others.
            long flipped = (square & -64) == 0 ? Bitboard.flips(own, other, square) : 0;
            if (flipped == 0 || ((own | other) >>> square & 1) != 0) {
                Move move = Move.of(codes[played]);
                Color due = blackIsDue ? Color.BLACK : Color.WHITE;
                boolean passes = Bitboard.moves(own, other) == 0;
                if (move.square() == null) {
                    boolean forced = passes && writtenPass != played - 1 && move.mayBeBy(due);
                    if (!forced && !(passes && Bitboard.moves(other, own) == 0)) {
                        break;
                    }
                    writtenPass = played;
                    continue;
                }
                square = move.square().index();
                flipped = passes ? Bitboard.flips(other, own, square) : Bitboard.flips(own, other, square);
                if (flipped == 0
                        || ((own | other) >>> square & 1) != 0
                        || !move.mayBeBy(passes ? due.opponent() : due)) {
                    break;
                } else if (passes) {
                    long waiting = own;
                    own = other;
                    other = waiting;
                    blackIsDue = !blackIsDue;
                    passCount++;
                }
            }
            long changed = flipped | 1L << square;
            long movers = own | changed;
            changes[placed++] = changed;
            own = other & ~flipped;
            other = movers;
            blackIsDue = !blackIsDue;
        }
        Color due = blackIsDue ? Color.BLACK : Color.WHITE;
        Position end = new Position(Board.of(due, own, other), due);
        return new Replay(
                new Game(start, placed == changes.length ? changes : Arrays.copyOf(changes, placed), end, passCount),
                played,
                played == count ? null : new IllegalMoveException(placed + 1, Move.of(codes[played]), end));
    }

    public Position start() {
        return start;
    }

    /** The start, and the position after each move. */
    public List<Position> positions() {
        return Stream.concat(
                        Stream.of(start),
                        steps().stream()
                                .map(step ->
                                        new Position(step.board(), step.color().opponent())))
                .toList();
    }

    /** Each move with its colour, and each pass before the last of them. */
    public List<Move> movesWithPasses() {
        List<Move> moves = new ArrayList<>();
        Color due = start.due();
        for (Step step : steps()) {
            if (step.color() != due) {
                moves.add(Move.PASS.by(due));
            }
            moves.add(Move.at(step.square()).by(step.color()));
            due = step.color().opponent();
        }
        return Collections.unmodifiableList(moves);
    }

    public List<Step> steps() {
        List<Step> steps = new ArrayList<>(changes.length);
        Board board = start.board();
        for (long changed : changes) {
            long flipped = changed & board.occupied();
            Color mover = board.colorOn(Square.firstIn(flipped)).opponent();
            board = board.with(mover, changed);
            steps.add(new Step(mover, Square.firstIn(changed ^ flipped), flipped, board));
        }
        return Collections.unmodifiableList(steps);
    }

    /** The board after the last move, with the other side due. */
    public Position end() {
        return end;
    }

    /** The passes before the last move. */
    public int passCount() {
        return passCount;
    }

    /** The squares played, as in {@code f5d6c3}. */
    public String transcript() {
        return steps().stream().map(step -> step.square().toString()).collect(joining());
    }
}
