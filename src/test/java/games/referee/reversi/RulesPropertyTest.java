package games.referee.reversi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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
    void symmetriesCommuteWithPlay(@ForAll long seed, @ForAll Symmetry symmetry) {
        Position image = new Position(Board.START.transformed(symmetry), Color.BLACK);
        for (Game.Step step : RandomGames.whole(seed).steps()) {
            image = image.play(symmetry.of(step.square()));
            assertThat(image)
                    .isEqualTo(new Position(
                            step.board().transformed(symmetry), step.color().opponent()));
        }
    }

    @Test
    void eachSymmetryDoesWhatItsNameSays() {
        assertThat(Symmetry.ALL.stream()
                        .map(symmetry -> symmetry.of(Square.at(1, 0)).toString()))
                .containsExactly("b1", "g8", "a2", "h7", "g1", "b8", "h2", "a7");
        assertThat(Symmetry.ALL)
                .allMatch(symmetry -> symmetry.keepsStart()
                        == Board.START.transformed(symmetry).equals(Board.START));
    }

    @Test
    void aPositionRefusesAnIllegalMoveAndABoardHasNoColourOnAnEmptySquare() {
        assertThatThrownBy(() -> Position.START.play(Square.of(0))).hasMessageContaining("a1, is illegal");
        assertThat(Board.START.discOn(Square.of(0))).isEmpty();
        assertThatThrownBy(() -> Board.START.colorOn(Square.of(0))).hasMessage("a1 is empty");
    }

    @Test
    void aPositionNumbersAnIllegalMoveByItsDiscs() {
        Square a1 = Square.of(0);
        Position afterTwo = Position.START.play(Square.at(5, 4)).play(Square.at(3, 5));
        Position oneDisc = new Position(new Board(a1.bit(), 0), Color.BLACK);
        Position full = new Position(new Board(-1L, 0), Color.BLACK);

        assertThatThrownBy(() -> Position.START.play(a1)).hasMessageStartingWith("Move 1, a1,");
        assertThatThrownBy(() -> afterTwo.play(a1)).hasMessageStartingWith("Move 3, a1,");
        assertThatThrownBy(() -> full.play(a1)).hasMessageStartingWith("Move 61, a1,");
        assertThatThrownBy(() -> oneDisc.play(a1)).hasMessageStartingWith("Move 1, a1,");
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
}
