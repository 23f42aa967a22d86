package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Matches from seeded openings, each played with both colours. */
public final class Matches {
    private static final int OPENING_MOVES = 8;

    /** An opening that is this many discs from even would decide its games. */
    private static final int EVEN = 2;

    /** Picks the next move of a game that is not over. */
    public interface Player {
        Square moveIn(Game game, long seed);
    }

    private Matches() {}

    public static Player atLevel(int level) {
        return (game, seed) -> Engine.evaluate(game.end(), Level.of(level), seed, Budget.ofMillis(600_000), false)
                .move()
                .orElseThrow();
    }

    public static Player atRandom() {
        return (game, seed) -> RandomGames.from(
                        game.end(), 1, seed + game.end().board().occupied())
                .steps()
                .get(0)
                .square();
    }

    /** The first player's share of the points. */
    public static double play(Player first, Player second, int games) {
        List<Game> openings = LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> RandomGames.from(Position.START, OPENING_MOVES, seed))
                .filter(opening ->
                        Math.abs(Engine.evaluate(opening.end(), Level.of(8), 0, Budget.ofMillis(600_000), false)
                                        .margin())
                                <= EVEN)
                .limit(games / 2)
                .toList();
        double points = 0;
        for (int index = 0; index < openings.size(); index++) {
            points += 1
                    + (outcome(openings.get(index), first, second, index)
                                    - outcome(openings.get(index), second, first, index))
                            / 2.0;
        }
        return points / games;
    }

    private static int outcome(Game opening, Player black, Player white, long seed) {
        List<Move> moves = new ArrayList<>(opening.movesWithPasses());
        Game game = opening;
        while (game.end().toMove().isPresent()) {
            moves.add(Move.at((game.end().toMove().get() == Color.BLACK ? black : white).moveIn(game, seed)));
            game = Game.replay(Position.START, moves);
        }
        return Integer.signum(game.end().board().discCount().margin());
    }
}
