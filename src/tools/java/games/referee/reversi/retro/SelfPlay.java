package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded games between players who range from careless to fairly careful, so that boards of every kind turn up. */
final class SelfPlay {
    private static final long CORNERS = 0x8100_0000_0000_0081L;

    private SelfPlay() {}

    static Game game(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double care = random.nextBoolean() ? 0 : random.nextDouble();
        List<Move> moves = new ArrayList<>();
        Position position = Position.START;
        while (position.toMove().isPresent()) {
            Color mover = position.toMove().get();
            Square best = null;
            double bestAppeal = Double.NEGATIVE_INFINITY;
            for (Square square : position.legalMoves()) {
                double appeal = care * merit(position.play(square).board(), mover) + random.nextDouble();
                if (appeal > bestAppeal) {
                    best = square;
                    bestAppeal = appeal;
                }
            }
            moves.add(Move.at(best));
            position = position.play(best);
        }
        return Game.replay(Position.START, moves);
    }

    /** A beginner's advice: take corners, offer none, and leave the opponent few moves. */
    private static int merit(Board board, Color mover) {
        long replies = board.movesOf(mover.opponent());
        return 8 * Long.bitCount(board.discsOf(mover) & CORNERS)
                - 8 * Long.bitCount(replies & CORNERS)
                - Long.bitCount(replies)
                + Long.bitCount(board.movesOf(mover)) / 2;
    }
}
