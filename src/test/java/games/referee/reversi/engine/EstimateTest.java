package games.referee.reversi.engine;

import static games.referee.reversi.engine.Network.UNITS;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import games.referee.reversi.pattern.PatternLayout;
import games.referee.reversi.pattern.WeightFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EstimateTest {
    private static final byte[] WEIGHTS = WeightFile.read(Network.class, Network.RESOURCE, UNITS * Network.ROWS);

    @Property(seed = "33", tries = 300)
    void theNetworkAddsUpAsTheManualSays(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int empties, @ForAll boolean scattered) {
        Board board = (scattered
                        ? EngineTest.scattered(seed, empties)
                        : RandomGames.from(Position.START, 60 - empties, seed).end())
                .board();
        int ownMoves = Long.bitCount(Bitboard.moves(board.black(), board.white()));
        int otherMoves = Long.bitCount(Bitboard.moves(board.white(), board.black()));
        long[] words = new long[Octants.WORDS];
        Octants.read(board.black(), board.white(), words);

        assertThat(Network.trained().valueOf(words, board.emptyCount(), ownMoves, otherMoves))
                .isEqualTo(plainValueOf(board, ownMoves, otherMoves));
    }

    @Test
    void noSumOfWeightsCanLeaveItsByte() {
        int largest = IntStream.range(0, Octants.LAYOUT.patterns().size() + 3)
                .map(table -> IntStream.range(UNITS * Learner.startOf(table), UNITS * Learner.startOf(table + 1))
                        .map(at -> Math.abs(WEIGHTS[at]))
                        .max()
                        .orElseThrow())
                .sum();

        assertThat(largest).isBetween(64, 127);
    }

    @Property(seed = "11", tries = 50)
    void anEstimateIsTheSameUnderEverySymmetryAndAfterAnyOther(
            @ForAll long seed, @ForAll @IntRange(max = 58) int moves) {
        Board board = RandomGames.from(Position.START, moves, seed).end().board();
        Evaluator used = Evaluator.trained();
        assertThat(Symmetry.ALL.stream()
                        .map(board::transformed)
                        .map(image -> used.estimate(image.black(), image.white())))
                .containsOnly(Evaluator.trained().estimate(board.black(), board.white()));
    }

    @Test
    void theStartIsNearlyADrawAtEveryDepth() {
        Analysis analysis = new Analysis(Search.of(Evaluator.trained(), 16, true), Position.START);
        for (int depth = 1; depth <= 14; depth++) {
            analysis.deepen();
            assertThat(analysis.margin()).as("at depth %d", depth).isBetween(-2, 2);
        }
    }

    @Test
    void trainingIsRepeatableAndTheWeightsAreSmall() {
        List<EngineTrainer.Stage> little = List.of(
                new EngineTrainer.Stage(1, 0, 4, 1, 1, 0.01f, 0.01f),
                new EngineTrainer.Stage(2, 2, 8, 2, 1, 0.01f, 0.01f));
        List<byte[]> rounds = new ArrayList<>();
        byte[] first = EngineTrainer.train(little, 40, (weights, progress) -> rounds.add(weights));

        assertThat(Arrays.mismatch(first, rounds.get(0))).isNotNegative();
        assertThat(Arrays.equals(first, EngineTrainer.train(little, 40, (weights, progress) -> {})))
                .isTrue();
        assertThat(SpreadFitter.fit(Network.trained(), 2))
                .isEqualTo(SpreadFitter.fit(Network.trained(), 2))
                .isNotEqualTo(new byte[Spreads.SIZE]);
        assertThat(Arrays.equals(TurnTrainer.train(30), TurnTrainer.train(30))).isTrue();
        assertThat(WEIGHTS.length + TurnFeatures.WEIGHTS).isLessThanOrEqualTo(4_000_000);
    }

    /** With black to move, a square and a unit at a time. */
    private static int plainValueOf(Board board, int ownMoves, int otherMoves) {
        int value = 0;
        for (Symmetry symmetry : Symmetry.ALL) {
            List<Integer> rows = new ArrayList<>(List.of(
                    Network.BY_EMPTIES + board.emptyCount(),
                    Network.BY_OWN_MOVES + ownMoves,
                    Network.BY_OTHER_MOVES + otherMoves));
            Octants.LAYOUT.patterns().forEach(pattern -> rows.add(rowOf(pattern, board.transformed(symmetry))));
            for (int unit = 0; unit < UNITS; unit++) {
                int sum = 0;
                for (int row : rows) {
                    sum += WEIGHTS[UNITS * row + unit];
                }
                value += Math.max(0, sum) * WEIGHTS[UNITS * (Network.FACTORS + board.emptyCount()) + unit];
            }
        }
        return value / Network.WHOLE_FACTOR;
    }

    private static int rowOf(PatternLayout.Pattern pattern, Board board) {
        int row = pattern.tableStart();
        for (Square square : pattern.squares()) {
            row += pattern.placeValueOf(square)
                    * board.discOn(square).map(disc -> 1 + disc.sign()).orElse(1);
        }
        return row;
    }
}
