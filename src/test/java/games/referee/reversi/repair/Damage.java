package games.referee.reversi.repair;

import games.referee.reversi.Game;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Slips in a record, each at a uniform place and each kind equally often. */
public final class Damage {
    private Damage() {}

    /** By one to three discs. */
    public static Score miscounted(Score score, RandomGenerator random) {
        int discs = 1 + random.nextInt(3);
        int slip = score.black() > 61 || (score.black() >= 3 && random.nextBoolean()) ? -discs : discs;
        return new Score(score.black() + slip, score.white() - slip);
    }

    public static List<Square> of(Game game, int errors, RandomGenerator random) {
        List<Square> moves =
                new ArrayList<>(game.steps().stream().map(Game.Step::square).toList());
        for (int error = 0; error < errors; error++) {
            int at = random.nextInt(moves.size());
            Square square = moves.get(at);
            int shift = 1 + random.nextInt(7);
            switch (random.nextInt(4)) {
                case 0 ->
                    moves.set(
                            at,
                            random.nextBoolean()
                                    ? Square.at((square.column() + shift) % 8, square.row())
                                    : Square.at(square.column(), (square.row() + shift) % 8));
                case 1 -> moves.remove(at);
                case 2 -> moves.add(at, square);
                default -> {
                    int distance = 1 + random.nextInt(2);
                    int first = random.nextInt(moves.size() - distance);
                    Collections.swap(moves, first, first + distance);
                }
            }
        }
        return moves;
    }
}
