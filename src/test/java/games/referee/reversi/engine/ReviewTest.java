package games.referee.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.support.SharedData;
import games.referee.time.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final Game FINISHED = RandomGames.whole(1);

    @Property(seed = "19", tries = 150)
    void aWonGameIsDecidedByAMoveOfTheLoserAndTheLossesAddUp(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int level) {
        assertDecidedByTheLoser(RandomGames.whole(seed), level);
    }

    @Test
    void soIsEveryTournamentGame() throws IOException {
        SharedData.games().parallelStream()
                .filter(game -> game.end().board().isFinished())
                .forEach(game -> assertDecidedByTheLoser(game, 5));
    }

    /** The first ends 62-2 without the estimate ever crossing zero. In the second, a loss of 1 crosses it. */
    @ParameterizedTest
    @ValueSource(ints = {928, 1456})
    void inATournamentGameItIsOneOfTheLosersLargeMistakes(int line) throws IOException {
        Review review = reviewOf(SharedData.games().get(line - 1), 8);

        assertThat(review.steps().get(review.decisiveMove() - 1).loss()).isGreaterThanOrEqualTo(6);
    }

    /**
     * Each step is black's margin after it, with ! if it is exact, or ~ if it is an estimate in the last squares. Black
     * moves first, from an estimate of 1.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "none", textBlock = """
            1 2 2 16 16 40          | 4    | the estimate never crosses zero
            0 1 0 1 1 15 15 17      | 6    | it crosses zero on a small loss
            1 13 13 20 20 60        | 2    | the largest loss comes when all is lost
            1 20 -2! 2! 2! 30!      | 4    | the last exact change, however small
            1 20 -2~ 2~ 2! 30!      | 4    | and so in the last squares, before it is proved
            1 9 9 9! 9! 64!         | 2    | an exact step of a lost game decides nothing
            1 4 4~ 30~ 30! 30!      | 2    | nor does an estimate in its last squares
            1 1 1~ 4~ 4~ 30~ 30!    | 6    | unless no earlier move lost anything
            1 9 9 4! 0!             | 5    | a proved win is given away for a draw
            1 9 0 0! 0!             | none | a draw with no change near the end
            """)
    void theDecisiveMoveGaveAwayMostOfTheLosersChances(String margins, Integer decisive, String why) {
        assertThat(decisiveIn(margins).step().map(Review.Step::number).orElse(null))
                .as(why)
                .isEqualTo(decisive);
    }

    @Test
    void onlyMovesThatCostNearlyAsMuchAreSuspects() {
        assertThat(decisiveIn("0 6 0 8 0 2 2 4").suspects())
                .map(Review.Step::number)
                .containsExactly(4, 2);
        assertThat(decisiveIn("0 6 0 8 -2~ 2~").suspects()).isEmpty();
    }

    /** Level 7 proves the last 10 squares, and level 10 the last 18. */
    @Test
    void aLevelFindsTheMoveThatLostTheGameBeforeItsProofsBegin() throws IOException {
        List<Game> lostLate = SharedData.finishedGames().stream()
                .limit(300)
                .parallel()
                .filter(game -> {
                    Review review = reviewOf(game, 7);
                    return review.decisiveMove() != null && review.decisiveMove() > 44 && review.decisiveMove() <= 48;
                })
                .toList();

        assertThat(lostLate).hasSizeGreaterThan(10);
        assertThat(lostLate)
                .filteredOn(game -> {
                    Review proved = Review.of(game, 44, Level.of(10), Deadline.inMillis(600_000));
                    return !reviewOf(game, 7).decisiveMove().equals(proved.decisiveMove());
                })
                .hasSizeLessThanOrEqualTo(lostLate.size() / 10);
    }

    @Property(seed = "23", tries = 40)
    void imposedMovesLoseNothingAndDecideNothing(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int imposed) {
        Review review = Review.of(RandomGames.whole(seed), imposed, Level.of(5), Deadline.inMillis(600_000));

        assertThat(review.steps().stream().limit(imposed))
                .allMatch(step -> step.loss() == 0 && step.best().equals(step.move()))
                .allMatch(step -> review.markOf(step) == null && !review.isDecisive(step));
    }

    @Property(seed = "24", tries = 30)
    void everyLossNamesAnotherLegalMoveWhereverTheTimeRunsOut(
            @ForAll long seed, @ForAll @IntRange(max = 12) int millis) {
        Game game = RandomGames.whole(seed);

        for (Review.Step step :
                Review.of(game, 0, Level.of(8), Deadline.inMillis(millis)).steps()) {
            assertThat(step.best()).isIn(game.positions().get(step.number() - 1).legalMoves());
            assertThat(step.best().equals(step.move())).isEqualTo(step.loss() == 0);
        }
    }

    @Test
    void aPhaseGoesByTheDiscsOnTheBoard() {
        Review.Tally whole = reviewOf(FINISHED, 5).tallyOf(Color.WHITE);
        Review.Tally late = reviewOf(RandomGames.from(FINISHED.positions().get(40), 60, 1), 5)
                .tallyOf(Color.WHITE);

        assertThat(Review.Phase.values())
                .extracting(whole::lossIn)
                .containsExactlyElementsOf(IntStream.range(0, 3)
                        .mapToObj(third -> whole.steps().stream()
                                .filter(step -> (step.number() - 1) / 20 == third)
                                .mapToInt(Review.Step::loss)
                                .sum())
                        .toList())
                .doesNotContain(0);
        assertThat(late.lossIn(Review.Phase.END)).isPositive().isEqualTo(late.loss());
    }

    @Test
    void anEvenGameThatStopsEarlyIsNotDecided() {
        assertThat(reviewOf(RandomGames.from(Position.START, 2, 1), 8).decisiveMove())
                .isNull();
    }

    @Property(seed = "20", tries = 40)
    void aFirstMoveLosesNothingWhateverFollows(@ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int level) {
        Review.Step first = reviewOf(RandomGames.from(Position.START, 8, seed), level)
                .steps()
                .get(0);

        assertThat(List.of(first.loss(), first.best())).containsExactly(0, first.move());
    }

    @Test
    void aLevelProvesAsManySquaresAsItPlaysPerfectly() {
        Review review = reviewOf(FINISHED, 8);

        assertThat(review.stopped()).isFalse();
        assertThat(review.steps())
                .filteredOn(Review.Step::exact)
                .hasSize(Level.of(8).solvesFrom());
        assertThat(Review.of(FINISHED, 0, Level.of(8), Deadline.inMillis(0)).stopped())
                .isTrue();
    }

    private static DecisiveMove decisiveIn(String margins) {
        List<Review.Step> steps = new ArrayList<>();
        int before = 1;
        for (String written : margins.split(" ", -1)) {
            int margin = Integer.parseInt(written.replaceAll("[!~]", ""));
            steps.add(new Review.Step(
                    steps.size() + 1,
                    written.matches(".*[!~]") ? DecisiveMove.LAST_SQUARES : DecisiveMove.LAST_SQUARES + 1,
                    steps.size() % 2 == 0 ? Color.BLACK : Color.WHITE,
                    Square.of(0),
                    Square.of(1),
                    margin,
                    Math.abs(margin - before),
                    written.endsWith("!")));
            before = margin;
        }
        return new DecisiveMove(FINISHED, 0, steps);
    }

    private static void assertDecidedByTheLoser(Game game, int level) {
        Review review = reviewOf(game, level);
        Score score = game.end().board().discCount().withEmptySquares();

        score.leader()
                .ifPresent(winner -> assertThat(review.steps().get(review.decisiveMove() - 1))
                        .as(game.transcript())
                        .matches(step -> step.color() != winner && step.loss() > 0));
        assertThat(review.steps().get(0).marginBefore()
                        - review.tallyOf(Color.BLACK).loss()
                        + review.tallyOf(Color.WHITE).loss())
                .isEqualTo(score.margin());
    }

    private static Review reviewOf(Game game, int level) {
        return Review.of(game, 0, Level.of(level), Deadline.inMillis(600_000));
    }
}
