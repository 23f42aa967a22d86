package games.referee.reversi.repair;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import games.referee.support.SharedData;
import games.referee.time.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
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

        SortedMap<Integer, Set<List<Square>>> byDistance = new TreeMap<>();
        gamesFrom(start, List.of(), evidence)
                .forEach(moves -> byDistance
                        .computeIfAbsent(distance(written, moves), any -> new HashSet<>())
                        .add(moves));
        Repair repair = Repair.of(evidence, 2, Deadline.inMillis(600_000));

        int least = byDistance.firstKey();
        if (least > 2) {
            assertThat(repair.outcome()).isEqualTo(Repair.Outcome.NONE);
        } else if (least == 0 && written.stream().allMatch(Optional::isPresent)) {
            assertThat(repair.outcome()).isEqualTo(Repair.Outcome.INTACT);
        } else {
            Set<List<Square>> nearest = byDistance.get(least);
            assertThat(List.of(repair.editCount(), repair.gameCount(), repair.isUnique()))
                    .containsExactly(least, nearest.size(), nearest.size() == 1);
            assertThat(repair.candidates())
                    .hasSize(Math.min(10, nearest.size()))
                    .allSatisfy(candidate -> {
                        assertThat(nearest)
                                .contains(candidate.game().steps().stream()
                                        .map(Game.Step::square)
                                        .toList());
                        assertThat(candidate.edits()).filteredOn(Edit::counts).hasSize(least);
                    });
        }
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

    private static Stream<List<Square>> gamesFrom(Position position, List<Square> moves, Evidence evidence) {
        Stream<List<Square>> longer = position.legalMoves().stream()
                .flatMap(square -> gamesFrom(
                        position.play(square),
                        Stream.concat(moves.stream(), Stream.of(square)).toList(),
                        evidence));
        return Stream.concat(Stream.of(moves).filter(any -> evidence.allowsEnd(position.board())), longer);
    }

    /** Up to two swaps, and then the ordinary edit distance, in which a swapped move may not be edited again. */
    private static int distance(List<Optional<Square>> written, List<Square> played) {
        return distance(written, Set.of(), played);
    }

    private static int distance(List<Optional<Square>> written, Set<Integer> swapped, List<Square> played) {
        int[][] costs = new int[written.size() + 1][played.size() + 1];
        for (int from = 0; from <= written.size(); from++) {
            int edit = swapped.contains(from - 1) ? 100 : 1;
            for (int to = 0; to <= played.size(); to++) {
                int cost = from == 0 ? to : costs[from - 1][to] + edit;
                if (from > 0 && to > 0) {
                    boolean same = written.get(from - 1)
                            .map(played.get(to - 1)::equals)
                            .orElse(true);
                    cost = Math.min(
                            cost, Math.min(costs[from][to - 1] + 1, costs[from - 1][to - 1] + (same ? 0 : edit)));
                }
                costs[from][to] = cost;
            }
        }
        int best = costs[written.size()][played.size()];
        for (int first = 0; first < written.size() && swapped.size() < 4; first++) {
            for (int second = first + 1; second <= first + 2 && second < written.size(); second++) {
                if (!swapped.contains(first) && !swapped.contains(second)) {
                    List<Optional<Square>> other = new ArrayList<>(written);
                    Collections.swap(other, first, second);
                    best = Math.min(
                            best,
                            1
                                    + distance(
                                            other,
                                            Stream.concat(swapped.stream(), Stream.of(first, second))
                                                    .collect(Collectors.toSet()),
                                            played));
                }
            }
        }
        return best;
    }
}
