package games.referee.reversi.repair;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.support.SharedData;
import games.referee.time.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RepairTest {

    /** Every game from a late start is compared with the record, by a distance that knows nothing of the rules. */
    @Property(seed = "13", tries = 250)
    void findsExactlyTheGamesThatABruteForceFinds(
            @ForAll long seed,
            @ForAll @IntRange(max = 3) int errors,
            @ForAll boolean finished,
            @ForAll @IntRange(max = 2) int known) {
        SplittableRandom random = new SplittableRandom(seed);
        Position start = RandomGames.from(Position.START, 53, seed).end();
        Game game = RandomGames.from(start, 60, seed);
        Assume.that(game.steps().size() >= 6);
        List<Optional<Square>> written = Damage.of(game, errors, random).stream()
                .map(square -> Optional.of(square).filter(any -> random.nextInt(10) > 0))
                .toList();
        Board end = game.end().board();
        Evidence evidence = new Evidence(
                start,
                written,
                known == 1 ? List.of(new Result.Exact(end.discCount())) : List.of(),
                known == 2 ? end : null,
                finished);

        List<Reordered> orders =
                new Reordered(written, new BitSet()).withMoreSwaps().distinct().toList();
        Repair repair = Repair.of(evidence, 2, Deadline.inMillis(600_000));
        Map<List<Square>, Integer> slips = new HashMap<>();
        Map<List<Square>, Board> ends = new HashMap<>();
        gamesFrom(start, List.of(), ends);
        ends.forEach((moves, board) -> slips.put(moves, slipsTo(moves, orders, finished)));
        BiFunction<Fit, Integer, Set<List<Square>>> games = (fit, distance) -> ends.keySet().stream()
                .filter(moves -> evidence.allowsEnd(ends.get(moves))
                        && evidence.fitOf(ends.get(moves)) == fit
                        && slips.get(moves).equals(distance))
                .collect(toSet());

        // The nearest games of any fit, and those that bear the result out with one slip more.
        Set<List<Square>> expected = new HashSet<>();
        int least = 0;
        for (; least <= 2 && expected.isEmpty(); least++) {
            Set<List<Square>> exact = games.apply(Fit.EXACT, least);
            expected.addAll(exact);
            expected.addAll(games.apply(Fit.MISCOUNTED, least));
            if (exact.isEmpty()) {
                expected.addAll(games.apply(Fit.REVERSED, least));
                expected.addAll(expected.isEmpty() || least == 2 ? Set.of() : games.apply(Fit.EXACT, least + 1));
            }
        }
        int distance = least - 1;
        boolean readable = written.stream().allMatch(Optional::isPresent);
        expected.addAll(readable ? games.apply(Fit.WRONG, 0) : Set.of());
        if (readable && !games.apply(Fit.EXACT, 0).isEmpty()) {
            assertThat(repair.outcome()).isEqualTo(Repair.Outcome.INTACT);
            return;
        }
        boolean mayLackMoves = finished
                && known < 2
                && ends.keySet().stream()
                        .anyMatch(moves -> !ends.get(moves).isFinished() && slips.get(moves) < distance);
        assertThat(repair.outcome()).isEqualTo(expected.isEmpty() ? Repair.Outcome.NONE : Repair.Outcome.REPAIRED);
        assertThat(repair.unique())
                .isEqualTo(
                        expected.size() == 1 && games.apply(Fit.EXACT, distance).size() == 1 && !mayLackMoves);
        assertThat(repair.candidates()).hasSize(Math.min(10, expected.size())).allSatisfy(candidate -> {
            List<Square> moves =
                    candidate.game().steps().stream().map(Game.Step::square).toList();
            assertThat(expected).contains(moves);
            assertThat(candidate.slips()).isEqualTo(slips.get(moves));
        });
    }

    @Property(seed = "14", tries = 60)
    void aResultTheOtherWayRoundIsSeenBeforeAnyMoveIsInvented(@ForAll long seed, @ForAll boolean withTheRightWinner) {
        Game game = RandomGames.whole(seed);
        Score score = game.end().board().discCount().withEmptySquares();
        Assume.that(score.margin() != 0);
        Result reversed = new Result.Exact(score.reversed());
        Result winner = new Result.Victory(score.leader().orElseThrow(), "the winner");
        List<Optional<Square>> written =
                game.steps().stream().map(step -> Optional.of(step.square())).toList();

        Repair repair = Repair.of(
                new Evidence(
                        Position.START,
                        written,
                        withTheRightWinner ? List.of(winner, reversed) : List.of(reversed),
                        null,
                        true),
                2,
                Deadline.inMillis(600_000));

        Candidate first = repair.candidates().get(0);
        assertThat(List.of(first.fit(), repair.unique(), first.game().transcript(), first.edits()))
                .containsExactly(Fit.REVERSED, false, game.transcript(), List.of());
    }

    /** Further edits can often bend a game to the wrong score. */
    @Property(seed = "15", tries = 150)
    void aMiscountedScoreNeverMakesAWrongMendUnique(@ForAll long seed, @ForAll @IntRange(max = 1) int slips) {
        SplittableRandom random = new SplittableRandom(seed);
        Game game = RandomGames.whole(seed);
        List<Optional<Square>> written =
                Damage.of(game, slips, random).stream().map(Optional::of).toList();
        Result miscounted = new Result.Exact(
                Damage.miscounted(game.end().board().discCount().withEmptySquares(), random));

        Repair repair = Repair.of(
                new Evidence(Position.START, written, List.of(miscounted), null, true), 3, Deadline.inMillis(600_000));

        assertThat(repair.unique() ? repair.candidates() : List.<Candidate>of())
                .allMatch(candidate -> candidate.game().transcript().equals(game.transcript()));
    }

    @Property(seed = "17", tries = 100)
    void aMiscountIsSuggestedBeforeAnyMoveIsChanged(@ForAll long seed) {
        Game game = RandomGames.whole(seed);
        Assume.that(game.steps().size() == 60);
        List<Optional<Square>> written =
                game.steps().stream().map(step -> Optional.of(step.square())).toList();
        Result miscounted =
                new Result.Exact(Damage.miscounted(game.end().board().discCount(), new SplittableRandom(seed)));

        Repair repair = Repair.of(
                new Evidence(Position.START, written, List.of(miscounted), null, true), 3, Deadline.inMillis(600_000));

        assertThat(repair.candidates().get(0).edits()).isEmpty();
    }

    @Property(seed = "16", tries = 60)
    void aRecordThatLacksItsLastMovesHasThemSuggestedAndNoUniqueMend(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int missing) {
        Game game = RandomGames.whole(seed);
        Assume.that(game.steps().size() == 60);
        List<Optional<Square>> written = game.steps().stream()
                .limit(60 - missing)
                .map(step -> Optional.of(step.square()))
                .toList();
        Result score = new Result.Exact(game.end().board().discCount());

        Repair repair = Repair.of(
                new Evidence(Position.START, written, List.of(score), null, true), 1, Deadline.inMillis(600_000));

        assertThat(repair.unique()).isFalse();
        assertThat(repair.candidates())
                .anyMatch(candidate -> candidate.game().transcript().equals(game.transcript()));
    }

    @Test
    void aSearchThatIsStoppedProvesNothing() {
        Evidence hopeless =
                new Evidence(Position.START, Collections.nCopies(60, Optional.empty()), List.of(), null, true);
        Repair repair = Repair.of(hopeless, 3, Deadline.inMillis(0));

        assertThat(repair.outcome()).isIn(Repair.Outcome.UNKNOWN, Repair.Outcome.REPAIRED);
        assertThat(repair.complete()).isFalse();
    }

    @Test
    void theTrueGameUsuallyComesFirst() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        long first = SharedData.games().stream()
                .limit(300)
                .filter(game -> {
                    List<Optional<Square>> written = Damage.of(game, 1, random).stream()
                            .map(Optional::of)
                            .toList();
                    Evidence evidence = new Evidence(
                            Position.START,
                            written,
                            List.of(new Result.Exact(game.end().board().discCount())),
                            null,
                            true);
                    return Repair.of(evidence, 3, Deadline.inMillis(600_000)).candidates().stream()
                            .limit(1)
                            .anyMatch(candidate -> candidate.game().transcript().equals(game.transcript()));
                })
                .count();

        assertThat(first).isGreaterThanOrEqualTo(280);
    }

    /** Of the seven squares that the start has left, the moves on the last six are one slip if all are missing. */
    private static int slipsTo(List<Square> moves, List<Reordered> orders, boolean finished) {
        return IntStream.rangeClosed(0, finished ? moves.size() : 0)
                .filter(missing -> missing < 2 || 7 - moves.size() + missing <= 6)
                .map(missing -> Math.min(missing, 1)
                        + orders.stream()
                                .mapToInt(order -> order.distanceTo(moves.subList(0, moves.size() - missing)))
                                .min()
                                .orElseThrow())
                .min()
                .orElseThrow();
    }

    private static void gamesFrom(Position position, List<Square> moves, Map<List<Square>, Board> ends) {
        ends.put(moves, position.board());
        for (Square square : position.legalMoves()) {
            gamesFrom(
                    position.play(square),
                    Stream.concat(moves.stream(), Stream.of(square)).toList(),
                    ends);
        }
    }

    /** The record after some swaps, with the places of the moves that were swapped. */
    private record Reordered(List<Optional<Square>> moves, BitSet swapped) {

        /** Itself, and whatever further swaps make of it, up to two in all. */
        Stream<Reordered> withMoreSwaps() {
            Stream.Builder<Reordered> further = Stream.builder();
            for (int first = 0; first < moves.size() && swapped.cardinality() < 4; first++) {
                for (int second = first + 1; second <= first + 2 && second < moves.size(); second++) {
                    if (!swapped.get(first) && !swapped.get(second)) {
                        further.add(swap(first, second));
                    }
                }
            }
            return Stream.concat(Stream.of(this), further.build().flatMap(Reordered::withMoreSwaps));
        }

        private Reordered swap(int first, int second) {
            List<Optional<Square>> other = new ArrayList<>(moves);
            Collections.swap(other, first, second);
            BitSet more = (BitSet) swapped.clone();
            more.set(first);
            more.set(second);
            return new Reordered(other, more);
        }

        /** The swaps, and then the ordinary edit distance, in which a swapped move may not be edited again. */
        int distanceTo(List<Square> played) {
            int[] costs = new int[played.size() + 1];
            Arrays.setAll(costs, to -> to);
            for (int from = 0; from < moves.size(); from++) {
                int edit = swapped.get(from) ? 100 : 1;
                Square written = moves.get(from).orElse(null);
                int diagonal = costs[0];
                costs[0] += edit;
                for (int to = 1; to < costs.length; to++) {
                    int replaced = diagonal + (written == null || written.equals(played.get(to - 1)) ? 0 : edit);
                    diagonal = costs[to];
                    costs[to] = Math.min(replaced, Math.min(costs[to] + edit, costs[to - 1] + 1));
                }
            }
            return swapped.cardinality() / 2 + costs[played.size()];
        }
    }
}
