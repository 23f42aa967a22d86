package games.referee.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RulesPropertyTest {
    @Property(seed = "1", tries = 2_000)
    void bitboardsAgreeWithThePlainModelOnAnyBoard(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        long occupied = random.longs(2).reduce(0, (some, more) -> some | more);
        // Lopsided colours make the long runs that shifts get wrong.
        long black = occupied & random.nextLong() & (random.nextBoolean() ? -1 : random.nextLong());
        assertAgree(new Board(black, occupied & ~black));
    }

    @Property(seed = "2", tries = 50)
    void bitboardsAgreeWithThePlainModelThroughAGame(@ForAll long seed) {
        Game game = RandomGames.whole(seed);
        game.steps().forEach(step -> assertAgree(step.board()));
        PlainBoard end = new PlainBoard(game.end().board());
        assertThat(List.of(end.moves(Color.BLACK), end.moves(Color.WHITE))).allMatch(Set::isEmpty);
    }

    @Property(seed = "3", tries = 300)
    void symmetriesCommuteWithPlay(@ForAll long seed, @ForAll @IntRange(max = 7) int symmetry) {
        Game game = RandomGames.whole(seed);
        Game image = Game.replay(
                new Position(image(Board.START, symmetry), Color.BLACK),
                game.steps().stream()
                        .map(step -> Move.at(image(step.square(), symmetry)))
                        .toList());

        assertThat(image.steps().stream().map(Game.Step::board))
                .containsExactlyElementsOf(game.steps().stream()
                        .map(step -> image(step.board(), symmetry))
                        .toList());
        assertThat(image.passCount()).isEqualTo(game.passCount());
    }

    private static void assertAgree(Board board) {
        PlainBoard plain = new PlainBoard(board);
        for (Color color : Color.values()) {
            assertThat(Set.copyOf(Square.allIn(board.movesOf(color)))).isEqualTo(plain.moves(color));
            for (Square square : Square.allIn(-1L)) {
                assertThat(Set.copyOf(Square.allIn(board.flips(color, square))).equals(plain.flips(color, square)))
                        .as("%s on %s of %s", color, square, board)
                        .isTrue();
            }
        }
    }

    private static Board image(Board board, int symmetry) {
        ToLongFunction<Color> discs = color -> Square.allIn(board.discsOf(color)).stream()
                .mapToLong(square -> image(square, symmetry).bit())
                .sum();
        return new Board(discs.applyAsLong(Color.BLACK), discs.applyAsLong(Color.WHITE));
    }

    private static Square image(Square square, int symmetry) {
        int column = (symmetry & 1) == 0 ? square.column() : 7 - square.column();
        int row = (symmetry & 2) == 0 ? square.row() : 7 - square.row();
        return (symmetry & 4) == 0 ? Square.at(column, row) : Square.of(8 * column + row);
    }
}
