package games.referee.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The parts of a proof, each against its plain counterpart. */
class ProofTest {

    /** The tables are tiny and shared by all the tests of a position, so that entries collide and are used again. */
    @Property(seed = "30", tries = 600)
    void everyTestGivesATrueBoundOnTheRightSide(
            @ForAll long seed, @ForAll @IntRange(max = 13) int empties, @ForAll boolean scattered) {
        Board board = (scattered
                        ? EngineTest.scattered(seed, empties)
                        : RandomGames.from(Position.START, 60 - empties, seed).end())
                .board();
        int margin = PlainSearch.margin(board.black(), board.white());
        Endgame endgame = Search.of(Evaluator.trained(), 4, true).endgame();
        List<Integer> alphas = new ArrayList<>(List.of(-65, -64, 63, 64));
        IntStream.rangeClosed(Math.max(-65, margin - 6), Math.min(64, margin + 6))
                .forEach(alphas::add);
        Collections.shuffle(alphas, new Random(seed));

        for (int alpha : alphas) {
            // What a search has guessed must not reach a proof through the table.
            endgame.test(board.black(), board.white(), alpha, Certainty.ROUGH);
            assertThat(endgame.prove(board.black(), board.white(), alpha))
                    .as("%s above %d", board, alpha)
                    .isBetween(margin > alpha ? alpha + 1 : margin, margin > alpha ? margin : alpha);
        }
    }

    @Property(seed = "31", tries = 2_000)
    void theTablesFlipWhatTheRulesDo(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int empties) {
        Board board = EngineTest.scattered(seed, empties).board();
        for (Square square : Square.allIn(~board.occupied())) {
            for (long own : new long[] {board.black(), board.white()}) {
                long other = board.occupied() ^ own;
                long flips = Bitboard.flips(own, other, square.index());
                long ifLast = Bitboard.flips(own, ~own ^ square.bit(), square.index());

                assertThat(List.of(Flips.of(own, other, square.index()), Flips.ifAny(own, other, square.index())))
                        .containsOnly(flips);
                assertThat(Flips.swingOfLast(own, square.index())).isEqualTo(2 * Long.bitCount(ifLast));
            }
        }
    }

    @Property(seed = "32", tries = 200)
    void aShortProofIsNeverGivenForAPositionThatDiffersByADisc(@ForAll long seed) {
        Board board = EngineTest.scattered(seed, 9).board();
        long own = board.black();
        long other = board.white();
        ShortProofs proofs = new ShortProofs(0);
        proofs.store(own, other, 3, 10);

        assertThat(IntStream.of(9, 10).map(alpha -> proofs.find(own, other, alpha)))
                .containsExactly(10, ShortProofs.NOTHING);
        assertThat(Square.allIn(-1L))
                .allSatisfy(square -> assertThat(List.of(
                                proofs.find(own ^ square.bit(), other, 3), proofs.find(own, other ^ square.bit(), 3)))
                        .containsOnly(ShortProofs.NOTHING));
    }

    @Test
    void theShorterOfOurEndgamesStillHaveThePlainSearchsMargins() throws IOException {
        assertThat(Endgames.ofOurOwn())
                .filteredOn(solved -> solved.empties() <= 15)
                .hasSize(8)
                .allSatisfy(solved -> {
                    Position position = solved.position();
                    assertThat(PlainSearch.margin(
                                    position.board().discsOf(position.due()),
                                    position.board().discsOf(position.due().opponent())))
                            .isEqualTo(position.due().sign() * solved.margin());
                });
    }
}
