package games.referee.reversi.retro;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * What is known about the order in which a board's discs were placed. For each {@link Placement} that is still
 * possible, it keeps the squares that must have been filled before it and after it, if it happened.
 *
 * <p>A placement needs its run and its anchor in the right colours, which earlier placements must have given them. It
 * leaves them in its own colour, which later placements must turn wherever the board shows the other. It is impossible
 * once some square has to come both before and after it. Nothing here assumes that the sides took turns.
 */
final class Timeline {
    /** Stands for the past or future of an impossible placement; a real one holds at least its own square. */
    private static final long IMPOSSIBLE = 0;

    private final Board board;
    private final Placement[] placements;

    // The placements that leave a square in a colour, and those that flip it to it.
    private final Helpers painters;
    private final Helpers flippers;

    // By placement. Both sets hold its own square, so they conflict when they share another.
    private final long[] past;
    private final long[] future;
    private final boolean[] ruledOut;

    // By square, what holds for all of its placements that are left.
    private final long[] pastOfSquare = new long[64];
    private final long[] futureOfSquare = new long[64];

    Timeline(Board board) {
        this.board = board;
        placements = Placement.allOn(board.occupied()).toArray(Placement[]::new);
        painters = new Helpers(placements, Placement::paints);
        flippers = new Helpers(placements, Placement::run);
        past = Stream.of(placements)
                .mapToLong(each -> each.paints() | each.anchor() | Bitboard.CENTRE)
                .toArray();
        future = Stream.of(placements).mapToLong(each -> each.square().bit()).toArray();
        ruledOut = new boolean[placements.length];
    }

    /** Draws conclusions until there are no more, and returns a disc that nothing can explain, if there is one. */
    Optional<Square> findUnexplained(Deadline deadline) {
        for (boolean learned = true; learned && !deadline.hasPassed(); ) {
            long unexplained = unexplained();
            if (unexplained != 0) {
                return Optional.of(Square.firstIn(unexplained));
            }
            summariseSquares();
            learned = false;
            for (int at = 0; at < placements.length; at++) {
                learned |= !ruledOut[at] && examine(at);
            }
        }
        return Optional.empty();
    }

    /** The discs that nothing is left to have placed, or to have given their colour. */
    private long unexplained() {
        long placed = Bitboard.CENTRE;
        long painted = (Board.START.black() & board.black()) | (Board.START.white() & board.white());
        for (int at = 0; at < placements.length; at++) {
            if (!ruledOut[at]) {
                placed |= placements[at].square().bit();
                painted |= placements[at].paints() & board.discsOf(placements[at].color());
            }
        }
        return board.occupied() & ~(placed & painted);
    }

    private void summariseSquares() {
        Arrays.fill(pastOfSquare, -1L);
        Arrays.fill(futureOfSquare, -1L);
        for (int at = 0; at < placements.length; at++) {
            if (!ruledOut[at]) {
                pastOfSquare[placements[at].square().index()] &= past[at];
                futureOfSquare[placements[at].square().index()] &= future[at];
            }
        }
        long played = board.occupied() & ~Bitboard.CENTRE;
        mirror(pastOfSquare, futureOfSquare, played);
        mirror(futureOfSquare, pastOfSquare, played);
    }

    /** If one square is on one side of another in time, the other is on the opposite side of it. */
    private static void mirror(long[] side, long[] opposite, long played) {
        for (long rest = played; rest != 0; rest &= rest - 1) {
            for (long others = side[Long.numberOfTrailingZeros(rest)] & played; others != 0; others &= others - 1) {
                opposite[Long.numberOfTrailingZeros(others)] |= Long.lowestOneBit(rest);
            }
        }
    }

    /** Returns whether it learned anything about this placement. */
    private boolean examine(int at) {
        Placement placement = placements[at];
        Color color = placement.color();
        Color opponent = color.opponent();
        long runToPaint = placement.run() & ~Board.START.discsOf(opponent);
        long anchorToPaint = placement.anchor() & ~Board.START.discsOf(color);
        long toTurnLater = (placement.paints() | placement.anchor()) & board.discsOf(opponent);

        long before = closure(past[at], pastOfSquare);
        long after = closure(future[at], futureOfSquare);
        before = through(painters.of(opponent), runToPaint, past, before, after);
        before = through(painters.of(color), anchorToPaint, past, before, after);
        after = through(flippers.of(opponent), toTurnLater, future, after, before);

        ruledOut[at] = (before & after) != placement.square().bit();
        boolean learned = ruledOut[at] || before != past[at] || after != future[at];
        past[at] = before;
        future[at] = after;
        return learned;
    }

    private static long closure(long squares, long[] sideOfSquare) {
        long closure = squares;
        for (long rest = squares & ~Bitboard.CENTRE; rest != 0; rest &= rest - 1) {
            closure |= sideOfSquare[Long.numberOfTrailingZeros(rest)];
        }
        return closure;
    }

    /**
     * Each of {@code squares} needs one of its helpers on one side in time. Adds to what is {@code known} to be on that
     * side whatever all the helpers that fit there bring along.
     */
    private long through(int[][] helpers, long squares, long[] side, long known, long opposite) {
        long all = known;
        for (long rest = squares; rest != 0 && all != IMPOSSIBLE; rest &= rest - 1) {
            long common = -1L;
            boolean anyFits = false;
            for (int helper : helpers[Long.numberOfTrailingZeros(rest)]) {
                if (!ruledOut[helper] && (side[helper] & opposite) == 0) {
                    anyFits = true;
                    common &= side[helper];
                    if ((common & ~all) == 0) {
                        break;
                    }
                }
            }
            all = anyFits ? all | common : IMPOSSIBLE;
        }
        return all;
    }

    /** For each colour and square, the numbers of the placements of that colour that do something to that square. */
    private static final class Helpers {
        private final int[][] black;
        private final int[][] white;

        Helpers(Placement[] placements, ToLongFunction<Placement> squaresOf) {
            long[] squares = Stream.of(placements).mapToLong(squaresOf).toArray();
            black = index(placements, squares, Color.BLACK);
            white = index(placements, squares, Color.WHITE);
        }

        int[][] of(Color color) {
            return color == Color.BLACK ? black : white;
        }

        private static int[][] index(Placement[] placements, long[] squares, Color color) {
            int[][] index = new int[64][];
            int[] found = new int[placements.length];
            for (int square = 0; square < 64; square++) {
                int count = 0;
                for (int at = 0; at < placements.length; at++) {
                    if ((squares[at] >>> square & 1) != 0 && placements[at].color() == color) {
                        found[count++] = at;
                    }
                }
                index[square] = Arrays.copyOf(found, count);
            }
            return index;
        }
    }
}
