package games.referee.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import games.referee.time.Deadline;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final int PLENTY = 600_000;

    /** Random play leaves lopsided boards, with passes and wipe-outs. Scattered discs add boards that no game has. */
    @Property(seed = "8", tries = 300)
    void agreesWithAPlainMinimax(@ForAll long seed, @ForAll @IntRange(max = 9) int empties, @ForAll boolean scattered) {
        Position position = scattered
                ? scattered(seed, empties)
                : RandomGames.from(Position.START, 60 - empties, seed).end();

        Evaluation evaluation = Engine.evaluate(position, Budget.ofMillis(PLENTY), true);

        assertExact(position, evaluation, minimax(position));
        assertThat(evaluation.alternatives())
                .hasSameSizeAs(position.legalMoves())
                .allMatch(each -> each.exact() && each.margin() == minimax(position.play(each.move())));
    }

    @Property(seed = "9", tries = 300)
    void aStableDiscKeepsItsColourToTheEnd(@ForAll long seed) {
        long stable = 0;
        for (Game.Step step : RandomGames.from(scattered(seed, 24), 60, seed).steps()) {
            assertThat(step.flipped() & stable).isZero();
            stable |= Stability.stable(step.board().black(), step.board().occupied());
        }
        assertThat(Stability.stable(seed, -1L)).isEqualTo(seed);
    }

    /** From 15 empty squares the order looks ahead, from 18 a search guesses first, and from 21 the winner goes first. */
    @Test
    void solvesEndgamesAsAPlainSearchDid() throws IOException {
        List<Endgames.Solved> endgames = Endgames.ofOurOwn();

        assertThat(endgames.stream().map(Endgames.Solved::empties)).contains(12, 15, 18, 20, 21, 22);
        assertThat(endgames).anyMatch(solved -> solved.empties() > 20 && Math.abs(solved.margin()) > 12);
        endgames.parallelStream()
                .forEach(solved -> assertExact(
                        solved.position(),
                        Engine.evaluate(solved.position(), Budget.ofMillis(PLENTY), false),
                        solved.margin()));
    }

    @Test
    void aSearchThatGuessesItsWayToTheEndProvesNothingButComesCloser() throws IOException {
        int errorAtTheEnd = 0;
        int errorAtAGlance = 0;
        for (Endgames.Solved solved : Endgames.ofOurOwn()) {
            if (solved.empties() >= 18) {
                Analysis analysis = new Analysis(Search.of(Evaluator.trained(), 16, true), solved.position());
                analysis.deepen();
                errorAtAGlance += Math.abs(analysis.margin() - solved.margin());
                while (analysis.depth() < solved.empties()) {
                    analysis.advance();
                }
                errorAtTheEnd += Math.abs(analysis.margin() - solved.margin());

                assertThat(analysis.isExact()).isFalse();
                assertThat(analysis.boundsFor(Color.BLACK)).isEqualTo(new Bounds(-64, 64));
            }
        }
        assertThat(errorAtTheEnd).isLessThan(errorAtAGlance / 2);
    }

    @Test
    void solvesTournamentEndgames() throws IOException {
        List<Endgames.Solved> quick = Endgames.fromTournaments().stream()
                .filter(solved -> solved.empties() <= 16)
                .toList();
        assertThat(quick).hasSizeGreaterThan(200);
        quick.parallelStream()
                .forEach(solved -> assertExact(
                        solved.position(),
                        Engine.evaluate(solved.position(), Budget.ofMillis(PLENTY), false),
                        solved.margin()));
    }

    @Test
    void scoresEveryMoveOfTheFirstFfoPositions() throws IOException {
        assertThat(Endgames.ffo("1-19"))
                .hasSize(19)
                .allSatisfy(solved -> assertThat(
                                Engine.evaluate(solved.position(), Budget.ofMillis(PLENTY), true)
                                        .alternatives()
                                        .stream()
                                        .collect(Collectors.toMap(
                                                Evaluation.Alternative::move, Evaluation.Alternative::margin)))
                        .containsAllEntriesOf(solved.scoredMoves()));
    }

    /** Wherever it is stopped, what it calls proved is right and its line is legal. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSearchThatIsStoppedClaimsNoMoreThanItKnows(boolean alternatives) {
        List<Evaluation> answers = new ArrayList<>();
        for (Position position : misjudgedAtAGlance(6)) {
            int truth =
                    Engine.evaluate(position, Budget.ofMillis(PLENTY), false).margin();
            Evaluation atOnce = Engine.evaluate(position, Budget.ofMillis(0), alternatives);
            assertThat(atOnce.winnerProved()).isFalse();

            Evaluation evaluation = atOnce;
            for (int looks = 1; !evaluation.exact(); looks *= 2) {
                assertThat(endOf(position, evaluation)).isNotEqualTo(position);
                if (evaluation.winnerProved()) {
                    assertThat(Integer.signum(evaluation.margin())).isEqualTo(Integer.signum(truth));
                }
                answers.add(evaluation);
                evaluation = stoppedAfter(looks, position, alternatives);
            }
            assertExact(position, evaluation, truth);
        }
        assertThat(answers)
                .as("stopped in the middle game, and between the proofs of the winner and of the margin")
                .anyMatch(answer -> answer.depth() > 1 && !answer.winnerProved())
                .anyMatch(Evaluation::winnerProved);
    }

    /** Random play leaves lopsided positions, where the winner is proved long before the margin. */
    @Property(seed = "21", tries = 60)
    void whereverItIsStoppedItsMoveIsTheFirstAlternativeAndKeepsAProvedWin(@ForAll long seed) {
        Position position = RandomGames.from(Position.START, 46, seed).end();
        Assume.that(position.toMove().isPresent());
        int sign = position.toMove().orElseThrow() == Color.BLACK ? 1 : -1;
        Map<Square, Integer> truth = Engine.evaluate(position, Budget.ofMillis(PLENTY), true).alternatives().stream()
                .collect(Collectors.toMap(Evaluation.Alternative::move, Evaluation.Alternative::margin));

        for (int looks = 1; looks < 300; looks += 1 + looks / 3) {
            Evaluation evaluation = stoppedAfter(looks, position, true);
            List<Evaluation.Alternative> moves = evaluation.alternatives();

            assertThat(List.of(moves.get(0).move(), moves.get(0).margin()))
                    .containsExactly(evaluation.move().orElseThrow(), evaluation.margin());
            assertThat(moves)
                    .isSortedAccordingTo(Comparator.comparingInt(each -> -sign * each.margin()))
                    .allMatch(each -> !each.exact() || each.margin() == truth.get(each.move()));
            if (evaluation.winnerProved()
                    || moves.stream().anyMatch(each -> each.exact() && sign * each.margin() > 0)) {
                assertThat(List.of(evaluation.winnerProved(), Integer.signum(evaluation.margin())))
                        .containsExactly(
                                true, Integer.signum(truth.get(moves.get(0).move())));
            }
        }
    }

    /** Positions of 17 empty squares whose first estimate has the wrong winner, so that an early claim would be false. */
    private static List<Position> misjudgedAtAGlance(int count) {
        return LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> RandomGames.from(Position.START, 43, seed).end())
                .filter(position -> {
                    int estimate =
                            Engine.evaluate(position, Budget.ofMillis(0), false).margin();
                    return Math.abs(estimate) <= 4
                            && estimate
                                            * Engine.evaluate(position, Budget.ofMillis(PLENTY), false)
                                                    .margin()
                                    < 0;
                })
                .limit(count)
                .toList();
    }

    /** Each part of the search ends after so many looks at the clock, however fast the machine is. */
    private static Evaluation stoppedAfter(int looks, Position position, boolean alternatives) {
        Map<Deadline, Integer> looksAt = new HashMap<>();
        Effort effort = new Effort(deadline -> looksAt.merge(deadline, 1, Integer::sum) > looks);
        return Engine.evaluate(position, Budget.ofMillis(PLENTY), alternatives, effort);
    }

    @Test
    void aLevelsMoveDependsOnlyOnThePositionAndTheSeed() {
        Position position = RandomGames.from(Position.START, 20, 3).end();
        for (int level = 1; level < Level.STRONGEST; level++) {
            assertThat(Engine.evaluate(position, Level.of(level), 5, Budget.ofMillis(PLENTY), true)
                            .move())
                    .isEqualTo(Engine.evaluate(
                                    position, Level.of(level), 5, new Budget(1, Deadline.inMillis(PLENTY)), false)
                            .move());
        }
        assertThat(LongStream.range(0, 30)
                        .mapToObj(seed -> Engine.evaluate(
                                        Position.START, Level.of(8), seed, Budget.ofMillis(PLENTY), false)
                                .move())
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void aHigherLevelWins() {
        assertThat(Matches.play(Matches.atLevel(6), Matches.atLevel(3), 20)).isGreaterThan(0.8);
    }

    @Property(seed = "10", tries = 30)
    void aReviewAgreesWithAPlainMinimax(@ForAll long seed) {
        Game game = RandomGames.from(RandomGames.from(Position.START, 52, seed).end(), seed % 2 == 0 ? 60 : 4, seed);
        List<Integer> margins =
                game.positions().stream().map(EngineTest::minimax).toList();

        Review review = Review.of(game, 0, Budget.ofMillis(PLENTY));

        Integer decisive = null;
        for (int index = 0; index < game.steps().size(); index++) {
            Review.Step step = review.steps().get(index);
            assertThat(List.of(step.exact(), step.margin(), step.loss()))
                    .containsExactly(
                            true, margins.get(index + 1), Math.abs(margins.get(index) - margins.get(index + 1)));
            assertThat(minimax(game.positions().get(index).play(step.best()))).isEqualTo(margins.get(index));
            decisive = Integer.signum(margins.get(index)) != Integer.signum(margins.get(index + 1))
                    ? Integer.valueOf(index + 1)
                    : decisive;
        }
        assertThat(review.decisiveMove()).isEqualTo(decisive);
    }

    @Test
    void aReviewWithNoTimeStillValuesEveryMove() {
        Game game = RandomGames.whole(1);
        List<Review.Step> steps = Review.of(game, 0, Budget.ofMillis(0)).steps();

        assertThat(steps)
                .hasSize(60)
                .allMatch(step -> (step.loss() == 0) == step.best().equals(step.move()))
                .anyMatch(step -> step.loss() > 0);
        assertThat(steps.get(59).margin())
                .isEqualTo(game.end().board().discCount().margin());
        assertThat(steps.get(30).exact()).isFalse();
    }

    @Test
    void theSearchAllocatesNothingForEachPosition() {
        Position position = RandomGames.from(Position.START, 42, 1).end();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Analysis analysis = new Analysis(Search.of(Evaluator.trained(), 16, true), position);
        analysis.deepen();

        long before = threads.getCurrentThreadAllocatedBytes();
        analysis.finish();

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(20_000);
    }

    private static void assertExact(Position position, Evaluation evaluation, int margin) {
        Board end = endOf(position, evaluation).board();
        assertThat(List.of(
                        evaluation.exact(),
                        evaluation.margin(),
                        end.isFinished(),
                        end.discCount().withEmptySquares().margin()))
                .as("%s", position)
                .containsExactly(true, margin, true, margin);
    }

    private static Position endOf(Position position, Evaluation evaluation) {
        return Game.replay(position, evaluation.line().stream().map(Move::at).toList())
                .end();
    }

    private static int minimax(Position position) {
        IntStream margins = position.legalMoves().stream().mapToInt(move -> minimax(position.play(move)));
        return (position.toMove().orElse(Color.BLACK) == Color.BLACK ? margins.max() : margins.min())
                .orElse(position.board().discCount().withEmptySquares().margin());
    }

    static Position scattered(long seed, int empties) {
        SplittableRandom random = new SplittableRandom(seed);
        long occupied = ~random.ints(0, 64)
                .distinct()
                .limit(empties)
                .mapToLong(square -> 1L << square)
                .sum();
        long black = occupied & random.longs(1 + random.nextInt(4)).reduce(-1, (some, more) -> some & more);
        return new Position(new Board(black, occupied & ~black), random.nextBoolean() ? Color.BLACK : Color.WHITE);
    }
}
