package games.referee.reversi.engine;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The positions of one game of self-play, each with what it turned out to be worth. */
@SuppressWarnings("ArrayRecordComponent")
record Lessons(long[] own, long[] other, float[] discs) {
    private static final int SOLVED_FROM = 12;
    private static final double SLIPS = 0.05;

    /** How much of a position's worth comes from later in the game, and not from its own search. */
    private static final float HINDSIGHT = 0.6f;

    private record Choice(int square, float discs) {}

    /**
     * Plays a game with a few random moves, so that poor positions turn up too. The searches are not selective and the
     * first best move is taken, so the game depends on the weights and the seed alone.
     */
    static Lessons ofGame(byte[] weights, int depth, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Search search = Search.of(new Evaluator(weights), 10, false);
        int opening = 2 + random.nextInt(9);
        long[] own = new long[60];
        long[] other = new long[60];
        float[] discs = new float[60];
        Color[] movers = new Color[60];
        boolean[] followed = new boolean[60];
        int count = 0;
        for (Position position = Position.START; position.toMove().isPresent(); count++) {
            movers[count] = position.toMove().get();
            own[count] = position.board().discsOf(movers[count]);
            other[count] = position.board().discsOf(movers[count].opponent());
            Choice best = choose(search, own[count], other[count], depth);
            List<Square> legal = position.legalMoves();
            Square played = count < opening || random.nextDouble() < SLIPS
                    ? legal.get(random.nextInt(legal.size()))
                    : Square.of(best.square());
            discs[count] = best.discs();
            followed[count] = played.index() == best.square() && 60 - count > SOLVED_FROM;
            position = position.play(played);
        }
        for (int move = count - 2; move >= 0; move--) {
            float later = movers[move] == movers[move + 1] ? discs[move + 1] : -discs[move + 1];
            discs[move] += followed[move] ? HINDSIGHT * (later - discs[move]) : 0;
        }
        return new Lessons(own, other, Arrays.copyOf(discs, count));
    }

    private static Choice choose(Search search, long own, long other, int depth) {
        boolean solved = Long.bitCount(~(own | other)) <= SOLVED_FROM;
        int best = -Midgame.INFINITE;
        int bestSquare = 0;
        for (long rest = Bitboard.moves(own, other); rest != 0; rest &= rest - 1) {
            int square = Bitboard.first(rest);
            long flips = Bitboard.flips(own, other, square);
            long mover = own | flips | 1L << square;
            int value = solved
                    ? Evaluator.DISC * marginIfAbove(search, other ^ flips, mover, Math.max(-65, best / Evaluator.DISC))
                    : -search.midgame().search(other ^ flips, mover, -Midgame.INFINITE, -best, depth - 1);
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        return new Choice(bestSquare, (float) best / Evaluator.DISC);
    }

    /** The exact margin of the move that led here, or {@code floor} if it is no more. */
    private static int marginIfAbove(Search search, long own, long other, int floor) {
        int lower = floor;
        int upper = 64;
        int probe = floor > -65 ? floor : Math.min(63, -search.midgame().search(own, other, 0, 1, 0) / Evaluator.DISC);
        while (lower < upper) {
            int bound = -search.endgame().test(own, other, ~probe);
            lower = bound > probe ? bound : lower;
            upper = bound > probe ? upper : bound;
            probe = bound > probe ? lower : upper - 1;
        }
        return lower;
    }
}
