package games.referee.reversi;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded games of uniformly random moves. */
public final class RandomGames {
    private RandomGames() {}

    public static Game whole(long seed) {
        return from(Position.START, 60, seed);
    }

    public static Game from(Position start, int maxMoves, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Move> moves = new ArrayList<>();
        for (Position position = start;
                moves.size() < maxMoves && position.toMove().isPresent(); ) {
            List<Square> legal = position.legalMoves();
            Square square = legal.get(random.nextInt(legal.size()));
            moves.add(Move.at(square));
            position = position.play(square);
        }
        return Game.replay(start, moves);
    }
}
