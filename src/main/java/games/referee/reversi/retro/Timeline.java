package games.referee.reversi.retro;

import java.util.Arrays;
import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import java.util.stream.IntStream;
import java.util.Optional;
import games.referee.reversi.Square;
import java.util.stream.Stream;
import java.util.function.ToLongFunction;

/**
 * What is known about the order in which a board's discs were placed. For each {@link Placement} that is still
 * possible, it keeps the squares that must have been filled before it and after it, if it happened.
 *
 * <p>A placement needs its run and its anchor in the right colours, which earlier placements must have given them. It
 * leaves them in its own colour, which later placements must turn wherever the board shows the other. It is impossible
 * once some square has to come both before and after it. Nothing here assumes that the sides took turns.
 */
final class Timeline {
    private static final long IMPOSSIBLE = 0;
private final Board board;
    private final Placement[] placements;

    /** By colour and square, the placements that leave the square in that colour, and those that flip it to it. */
    private final int[][][] painters;

    private final int[][][] flippers;

    // Both sets hold the placement's own square, so they conflict when they share another.
    private final long[] past;
    private final long[] future;
    private final boolean[] ruledOut;

    /** By colour and square, what holds for all of its placements that are left. */
    private final long[] pastOfSquare = new long[64];

    private final long[] futureOfSquare = new long[64];

    private boolean learned;

    Timeline(Board board) {
        this.board = board;
        placements = Placement.allOn(board.occupied()).toArray(Placement[]::new);
        painters = index(Placement::paints);
        flippers = index(Placement::run);
        past = Stream.of(placements).mapToLong(each -> each.paints() | each.anchor() | Bitboard.CENTRE).toArray();
        future = Stream.of(placements).mapToLong(each -> each.square().bit()).toArray();
        ruledOut = new boolean[placements.length];
    }

    private Timeline(Timeline other) {
        board = other.board;
        placements = other.placements;
        painters = other.painters;
        flippers = other.flippers;
        past = other.past.clone();
        future = other.future.clone();
        ruledOut = other.ruledOut.clone();
    }

    /** The placements of a square that are still possible. */
    int[] options(Square square) {
        return IntStream.range(0, placements.length).filter(at -> !ruledOut[at] && placements[at].square().equals(square)).toArray();
    }

    /** This timeline if a placement happened. Its square may have flipped other runs with it, in the same colour. */
    Timeline assuming(int chosen) {
        Timeline timeline = new Timeline(this);
        for (int option : options(placements[chosen].square())) {
            timeline.ruledOut[option] = placements[option].color() != placements[chosen].color();
            timeline.past[option] |= past[chosen];
            timeline.future[option] |= future[chosen];
        }
        timeline.certain = Arrays.copyOf(certain, certain.length + 1);
        timeline.certain[certain.length] = chosen;
        return timeline;
    }

    int[] certain = new int[0];

    void ruleOut(int placement) {
        ruledOut[placement] = true;
    }

    /** Draws conclusions until there are no more, and returns a disc that nothing can explain, if there is one. */
    Optional<Square> settle(Deadline deadline) {
        do {
            learned = false;
            long unexplained = summarise();
            if (unexplained != 0) {
                return Optional.of(Square.firstIn(unexplained));
            }
            for (int at = 0; at < placements.length; at++) {
                if (!ruledOut[at]) {
                    examine(at);
                }
            }
        } while (learned && !deadline.hasPassed());
        return Optional.empty();
    }

    private long summarise() {
        Arrays.fill(pastOfSquare, -1L);
        Arrays.fill(futureOfSquare, -1L);
        long placed = Bitboard.CENTRE;
        long painted = (Board.START.black() & board.black()) | (Board.START.white() & board.white());
        for (int at = 0; at < placements.length; at++) {
            if (!ruledOut[at]) {
                Placement placement = placements[at];
                placed |= placement.square().bit();
                painted |= placement.paints() & board.discsOf(placement.color());
                pastOfSquare[placement.square().index()] &= past[at];
                futureOfSquare[placement.square().index()] &= future[at];
            }
        }
        for (int at : certain) {
            Square square = placements[at].square();
            placed &= ruledOut[at] ? ~square.bit() : -1L;
            pastOfSquare[square.index()] |= past[at];
            futureOfSquare[square.index()] |= future[at];
        }
        long unexplained = board.occupied() & ~(placed & painted);
        if (unexplained == 0) {
            long played = board.occupied() & ~Bitboard.CENTRE;
            mirror(pastOfSquare, futureOfSquare, played);
            mirror(futureOfSquare, pastOfSquare, played);
        }
        return unexplained;
    }

    /** If one square is on one side of another in time, the other is on the opposite side of it. */
    private static void mirror(long[] side, long[] opposite, long played) {
        for (long rest = played; rest != 0; rest &= rest - 1) {
            for (long others = side[Long.numberOfTrailingZeros(rest)] & played; others != 0; others &= others - 1) {
                opposite[Long.numberOfTrailingZeros(others)] |= Long.lowestOneBit(rest);
            }
        }
    }

    private void examine(int at) {
        Placement placement = placements[at];
        Color color = placement.color();
        Color opponent = color.opponent();
        long before = closure(past[at], pastOfSquare);
        long after = closure(future[at], futureOfSquare);
        before = through(painters[opponent.ordinal()], placement.run() & ~Board.START.discsOf(opponent), past, before, after);
        before = through(painters[color.ordinal()], placement.anchor() & ~Board.START.discsOf(color), past, before, after);
        long toTurn = (placement.paints() | placement.anchor()) & board.discsOf(opponent);
        after = through(flippers[opponent.ordinal()], toTurn, future, after, before);
        ruledOut[at] = before == IMPOSSIBLE || after == IMPOSSIBLE || (before & after) != placement.square().bit();
        learned |= ruledOut[at] || before != past[at] || after != future[at];
        past[at] = before;
        future[at] = after;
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
     * side whatever all the helpers that fit there bring along. With none that fits, that is everything.
     */
    private long through(int[][] helpers, long squares, long[] side, long known, long opposite) {
        long all = known; if (known == IMPOSSIBLE) return known;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            long common = -1L;
            for (int helper : helpers[Long.numberOfTrailingZeros(rest)]) {
                if (!ruledOut[helper] && (side[helper] & opposite) == 0) {
                    common &= side[helper];
                    if ((common & ~all) == 0) {
                        break;
                    }
                }
            }
            // A helper that fits lacks the squares of the opposite side, so all bits are left only if none does.
            if (common == -1L) {
                return IMPOSSIBLE;
            }
            all |= common;
        }
        return all;
    }

    private int[][][] index(ToLongFunction<Placement> squares) {
        int[][][] index = new int[2][64][];
        for (Color color : Color.values()) {
            for (Square square : Square.allIn(board.occupied())) {
                index[color.ordinal()][square.index()] = IntStream.range(0, placements.length)
                        .filter(at -> placements[at].color() == color && (squares.applyAsLong(placements[at]) & square.bit()) != 0)
                        .toArray();
            }
        }
        return index;
    }
}
