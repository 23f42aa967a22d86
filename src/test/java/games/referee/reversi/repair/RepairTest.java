package games.referee.reversi.repair;

import static java.util.stream.Collectors.groupingBy;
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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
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
        SortedMap<Integer, Set<List<Square>>> byDistance = byDistance(start, orders, evidence::allowsEnd);
        Repair repair = Repair.of(evidence, 2, Deadline.inMillis(600_000));
        boolean whole = evidence.asWritten()
                .filter(played -> played.end().board().isFinished())
                .isPresent();

        int least = byDistance.firstKey();
        SortedMap<Integer, Set<List<Square>>> ifReversed =
                byDistance(start, orders, evidence::allowsEndIfReversed).headMap(Math.min(least, 3));
        assertThat(repair.resultIs() == Repair.Standing.REVERSED).isEqualTo(!ifReversed.isEmpty());
        if (!ifReversed.isEmpty()) {
            assertThat(List.of(repair.editCount(), repair.gameCount(), repair.isUnique()))
                    .containsExactly(
                            ifReversed.firstKey(),
                            ifReversed.get(ifReversed.firstKey()).size(),
                            false);
        } else if (least > 2) {
            assertThat(repair.outcome()).isEqualTo(Repair.Outcome.NONE);
        } else if (least == 0 && written.stream().allMatch(Optional::isPresent)) {
            assertThat(repair.outcome()).isEqualTo(Repair.Outcome.INTACT);
        } else {
            Set<List<Square>> nearest = byDistance.get(least);
            assertThat(List.of(repair.editCount(), repair.gameCount(), repair.isUnique()))
                    .containsExactly(
                            least,
                            nearest.size(),
                            nearest.size() == 1
                                    && !whole
                                    && byDistance(start, orders, evidence::allowsEndIfMiscounted)
                                            .headMap(known == 1 ? least : 0)
                                            .isEmpty());
            assertThat(repair.candidates())
                    .hasSize(Math.min(10, nearest.size()))
                    .allSatisfy(candidate -> {
                        assertThat(nearest)
                                .contains(candidate.game().steps().stream()
                                        .map(Game.Step::square)
                                        .toList());
                        // Filling in a move that cannot be read is free.
                        assertThat(candidate.edits())
                                .filteredOn(edit -> edit.kind() != Edit.Kind.REPLACE || edit.written() != null)
                                .hasSize(least);
                    });
        }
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
        assertThat(List.of(repair.resultIs(), repair.isUnique(), first.game().transcript(), first.edits()))
                .containsExactly(Repair.Standing.REVERSED, false, game.transcript(), List.of());
    }

    /** Further edits can often bend a game to the wrong score. */
    @Property(seed = "15", tries = 40)
    void aSlipAndAScoreThatIsOneDiscOffAreNotMendedWithMoreEdits(@ForAll long seed) {
        Game game = RandomGames.whole(seed);
        Score discs = game.end().board().discCount();
        List<Optional<Square>> written = Damage.of(game, 1, new SplittableRandom(seed)).stream()
                .map(Optional::of)
                .toList();
        Result miscounted = new Result.Exact(new Score(discs.black() + 1, discs.white() - 1));

        Repair repair = Repair.of(
                new Evidence(Position.START, written, List.of(miscounted), null, true), 3, Deadline.inMillis(600_000));

        assertThat(repair).matches(found -> !found.isUnique() || found.editCount() == 1);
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

    private static SortedMap<Integer, Set<List<Square>>> byDistance(
            Position start, List<Reordered> orders, Predicate<Board> allowsEnd) {
        return gamesFrom(start, List.of(), allowsEnd)
                .collect(groupingBy(
                        moves -> orders.stream()
                                .mapToInt(order -> order.distanceTo(moves))
                                .min()
                                .orElseThrow(),
                        TreeMap::new,
                        toSet()));
    }

    private static Stream<List<Square>> gamesFrom(Position position, List<Square> moves, Predicate<Board> allowsEnd) {
        Stream<List<Square>> longer = position.legalMoves().stream()
                .flatMap(square -> gamesFrom(
                        position.play(square),
                        Stream.concat(moves.stream(), Stream.of(square)).toList(),
                        allowsEnd));
        return Stream.concat(Stream.of(moves).filter(any -> allowsEnd.test(position.board())), longer);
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
