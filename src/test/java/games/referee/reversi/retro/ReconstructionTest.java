package games.referee.reversi.retro;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.GameFile;
import games.referee.time.Deadline;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReconstructionTest {
    @ParameterizedTest
    @ValueSource(ints = {10, 20, 30, 40, 50, 60})
    void findsRandomGamesOfAnyLength(int moves) {
        for (int seed = 0; seed < 8; seed++) {
            Position end = RandomGames.from(Position.START, moves, seed).end();
            Game found = find(end, 60_000);

            assertThat(found.end().board()).isEqualTo(end.board());
            assertThat(found.end().toMove()).isEqualTo(end.toMove());
        }
    }

    @Test
    void theBudgetNeverChangesTheGame() {
        Position end = RandomGames.whole(3).end();
        List<String> games = IntStream.of(1, 3, 10, 30, 100, 300, 60_000, 600_000)
                .mapToObj(millis -> Reconstruction.of(end.board(), null, true, Deadline.inMillis(millis))
                        .verdict())
                .filter(verdict -> !(verdict instanceof Verdict.Unknown))
                .map(verdict -> ((Verdict.Reachable) verdict).game().transcript())
                .toList();

        assertThat(games).hasSizeGreaterThan(1).containsOnly(games.get(0));
    }

    @Test
    void withNoTimeLeftItDoesNotKnow() {
        Board board = RandomGames.from(Position.START, 40, 1).end().board();

        assertThat(Reconstruction.of(board, Color.BLACK, true, Deadline.inMillis(0)))
                .isEqualTo(new Reconstruction.Finding(new Verdict.Unknown(), new Verdict.Unknown()));
    }

    @Test
    void aSideWithoutAMoveIsNotToMove() {
        Board board = GameFile.readOne("f5f6d3g5h5h4f7h6")
                .game()
                .play()
                .orElseThrow()
                .end()
                .board();

        assertThat(Reconstruction.of(board, Color.BLACK, true, Deadline.inMillis(60_000))
                        .verdict())
                .isEqualTo(new Verdict.Unreachable("It cannot be black's move, because black has no legal move here."));
        assertThat(find(new Position(board, Color.WHITE), 60_000).passCount()).isZero();
    }

    @Test
    void theSearchAllocatesByWidthAndNotByPosition() {
        Position end = RandomGames.whole(4).end();
        Beam beam = new Beam(Weights.trained(), true, Deadline.inMillis(60_000));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        beam.search(end.board(), end.due(), 1_000);

        long before = threads.getCurrentThreadAllocatedBytes();
        beam.search(end.board(), end.due(), 1_000);

        // Four bytes for each position kept, to trace the game, and the two frontiers.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(60 * 1_000 * 4 + 150_000);
    }

    @Test
    void trainingIsRepeatableAndTheWeightsAreSmall() {
        byte[] first = Trainer.train(100, progress -> {}).values;

        assertThat(Arrays.mismatch(first, new byte[first.length])).isNotNegative();
        assertThat(Arrays.equals(first, Trainer.train(100, progress -> {}).values))
                .isTrue();
        assertThat(Weights.trained().values.length).isLessThanOrEqualTo(2_000_000);
    }

    private static Game find(Position end, int millis) {
        Verdict verdict = Reconstruction.of(end.board(), end.toMove().orElse(null), true, Deadline.inMillis(millis))
                .verdict();
        assertThat(verdict).as("%s", end).isInstanceOf(Verdict.Reachable.class);
        return ((Verdict.Reachable) verdict).game();
    }
}
