package games.referee.reversi.retro;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.time.Deadline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares verdicts with every position that the first moves can give. */
class EnumerationTest {
    private static final int MOVES = 9;
    private static final int SAMPLES_PER_DEPTH = 120;

    /** By the number of moves, every board with the side that places its next disc; black where nobody does. */
    private static final List<Set<Position>> REACHED = Stream.iterate(Set.of(Position.START), EnumerationTest::next)
            .limit(MOVES + 1)
            .toList();

    @Test
    void theEnumerationHasThePublishedNumbersOfPositions() {
        assertThat(REACHED.stream().limit(9).map(Set::size))
                .containsExactly(1, 4, 12, 54, 236, 1288, 7092, 42614, 269352);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void verdictsAgreeWithIt(int recoloured) {
        SplittableRandom random = new SplittableRandom(recoloured);
        for (int moves = 0; moves <= MOVES; moves++) {
            for (int sample = 0; sample < SAMPLES_PER_DEPTH; sample++) {
                Board board = RandomGames.from(Position.START, moves, random.nextLong())
                        .end()
                        .board();
                for (int disc = 0; disc < recoloured; disc++) {
                    List<Square> discs = Square.allIn(board.occupied());
                    Square square = discs.get(random.nextInt(discs.size()));
                    board = board.with(board.colorOn(square).opponent(), square.bit());
                }
                assertAgrees(board, Color.BLACK);
                assertAgrees(board, Color.WHITE);
            }
        }
    }

    @Test
    void theEarliestPassesAreFound() {
        List<Position> afterAPass = REACHED.get(8).stream()
                .filter(position -> position.due() != position.board().dueByDiscCount())
                .toList();

        assertThat(afterAPass).isNotEmpty().allSatisfy(position -> assertAgrees(position.board(), position.due()));
    }

    private static void assertAgrees(Board board, Color side) {
        Set<Position> reached = REACHED.get(Long.bitCount(board.occupied()) - 4);
        Reconstruction.Finding finding = Reconstruction.of(board, side, true, Deadline.inMillis(60_000));

        assertThat(finding.verdict())
                .as("%s to move on %s", side, Diagrams.rows(board))
                .isInstanceOf(
                        reached.contains(new Position(board, board.isFinished() ? Color.BLACK : side))
                                ? Verdict.Reachable.class
                                : Verdict.Unreachable.class);
        if (finding.otherSide() instanceof Verdict.Unreachable) {
            assertThat(reached.contains(new Position(board, side.opponent()))).isFalse();
        }
    }

    private static Set<Position> next(Set<Position> positions) {
        Set<Position> next = new HashSet<>();
        for (Position position : positions) {
            for (Square square : position.legalMoves()) {
                Position after = position.play(square);
                next.add(new Position(after.board(), after.toMove().orElse(Color.BLACK)));
            }
        }
        return next;
    }
}
