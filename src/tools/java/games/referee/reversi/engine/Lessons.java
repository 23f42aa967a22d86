package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays one game against itself, and says what each of its positions turned out to be worth. The searches are not
 * selective and the first best move is taken, so the game depends on the weights and the seed alone, and not on how the
 * search is tuned.
 */
final class Lessons {
    private static final int LONGEST_OPENING = 10;

    /** The chance of a random move, so that poor positions turn up too. */
    private static final double SLIPS = 0.08;

    /** In the other games only the side that leads slips, which keeps them as close as those of tournaments. */
    private static final double WILD_GAMES = 0.2;

    /** How much of a position's worth comes from later in the game, and not from its own search. */
    private static final float HINDSIGHT = 0.6f;

    /** A position in which the side that is due has a move, and its value in eighths of a disc. */
    record Lesson(long own, long other, int value) {}

    private record Choice(int square, int value) {}

    /** How the next position's value counts for this one's side: as 1 or -1, or as 0 if it tells nothing more. */
    private record Turn(Lesson searched, int signOfNext) {}

    private final Search search;
    private final int depth;
    private final int solvedFrom;

    /** At depth 0 it plays at random, and only the outcome counts. That gives the first weights something to learn. */
    Lessons(Network network, int depth, int solvedFrom) {
        this.search = Search.of(new Evaluator(network), Math.max(8, solvedFrom - 2), false);
        this.depth = depth;
        this.solvedFrom = solvedFrom;
    }

    List<Lesson> ofGame(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int opening = random.nextInt(LONGEST_OPENING + 1);
        boolean wild = random.nextDouble() < WILD_GAMES;
        List<Turn> turns = new ArrayList<>();
        long own = Board.START.black();
        long other = Board.START.white();
        for (long moves = Bitboard.moves(own, other); moves != 0; moves = Bitboard.moves(own, other)) {
            boolean solved = Long.bitCount(~(own | other)) <= solvedFrom;
            Choice best =
                    depth == 0 && !solved ? new Choice(anyOf(moves, random), 0) : choose(own, other, moves, solved);
            boolean slips = depth > 0
                    && (turns.size() < opening || ((wild || best.value() > 0) && random.nextDouble() < SLIPS));
            int square = slips ? anyOf(moves, random) : best.square();
            long flips = Bitboard.flips(own, other, square);
            long mover = own | flips | 1L << square;
            long next = other ^ flips;
            boolean passes = Bitboard.moves(next, mover) == 0;
            turns.add(new Turn(
                    new Lesson(own, other, best.value()), solved || square != best.square() ? 0 : passes ? 1 : -1));
            own = passes ? mover : next;
            other = passes ? next : mover;
        }
        return inHindsight(turns);
    }

    private List<Lesson> inHindsight(List<Turn> turns) {
        float hindsight = depth == 0 ? 1 : HINDSIGHT;
        List<Lesson> lessons = new ArrayList<>();
        float value = 0;
        for (int index = turns.size() - 1; index >= 0; index--) {
            Lesson searched = turns.get(index).searched();
            int sign = lessons.isEmpty() ? 0 : turns.get(index).signOfNext();
            value = searched.value() + (sign == 0 ? 0 : hindsight * (sign * value - searched.value()));
            lessons.add(new Lesson(searched.own(), searched.other(), Math.round(value)));
        }
        return lessons;
    }

    private static int anyOf(long moves, SplittableRandom random) {
        long rest = moves;
        for (int skipped = random.nextInt(Long.bitCount(moves)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Bitboard.first(rest);
    }

    /** The move that looks best at a glance goes first, since the others are then quickly shown to be no better. */
    private Choice choose(long own, long other, long moves, boolean solved) {
        int first = depth > 1 || solved ? likeliest(own, other, moves) : Bitboard.first(moves);
        Choice best = new Choice(first, valueIfAbove(own, other, first, -Midgame.INFINITE, solved));
        for (long rest = moves ^ 1L << first; rest != 0; rest &= rest - 1) {
            int value = valueIfAbove(own, other, Bitboard.first(rest), best.value(), solved);
            best = value > best.value() ? new Choice(Bitboard.first(rest), value) : best;
        }
        return best;
    }

    private int likeliest(long own, long other, long moves) {
        int best = Integer.MIN_VALUE;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            long flips = Bitboard.flips(own, other, square);
            best = Math.max(best, -glance(other ^ flips, own | flips | 1L << square) << 6 | square);
        }
        return best & 63;
    }

    private int glance(long own, long other) {
        return search.midgame().search(own, other, -Midgame.INFINITE, Midgame.INFINITE, 0);
    }

    /** The value of a move, or else no more than {@code floor}. */
    private int valueIfAbove(long own, long other, int square, int floor, boolean solved) {
        long flips = Bitboard.flips(own, other, square);
        long next = other ^ flips;
        long mover = own | flips | 1L << square;
        return solved
                ? Evaluator.DISC * marginIfAbove(next, mover, Math.max(-65, floor / Evaluator.DISC))
                : -search.midgame().search(next, mover, -Midgame.INFINITE, -floor, depth - 1);
    }

    /** The exact margin of the move that led here, or {@code floor} if it is no more. */
    int marginIfAbove(long own, long other, int floor) {
        int lower = floor;
        int upper = 64;
        int probe = floor > -65 ? floor : Math.min(63, -glance(own, other) / Evaluator.DISC);
        while (lower < upper) {
            int bound = -search.endgame().prove(own, other, ~probe);
            lower = bound > probe ? bound : lower;
            upper = bound > probe ? upper : bound;
            probe = bound > probe ? lower : upper - 1;
        }
        return lower;
    }
}
