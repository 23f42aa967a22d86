package games.referee.reversi.retro;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.diagram.Diagrams;
import games.referee.time.Deadline;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No proof may refute a position that a game reached, and each has to refute its share of those that none does. */
class ProofsTest {
    private static final Deadline NEVER = Deadline.inMillis(TimeUnit.DAYS.toMillis(1));

    @Test
    void noPositionOfARandomGameIsRefuted() {
        assertNeverRefuted(LongStream.range(0, 150).mapToObj(RandomGames::whole).toList());
    }

    /** Boards of random games with two discs turned over. Each is beyond the proofs that come before its own. */
    @ParameterizedTest
    @CsvSource({
        "wb....../wbb..www/wbbb.b../.bwwbw.w/bbbwbww./w.bwww.b/...bwwb./.bwbbb.., can never have been flipped",
        "......../bw...w../.bw.w.../bwbbbb.w/b..bbbw./bwwwbw../...b.ww./....b.bw, can never have been flipped",
        "...w.w../.bw.w.../wwwwbbb./.wwbb.../.wwbb.../.b...b../......../........, No order of moves",
        "...w..../....w.w./w...bwb./bwwbbbw./..wbw.bw/...bbw../......../........, No order of moves",
        "......../......w./..b..bw./...bwwww/...bbw.w/......w./......../........, No order of moves",
        "......../......../.....ww./..bbbb../..wwwwww/...wb.bb/....b.../....b..., No order of moves",
        "......../......../...bwb../.bbbww../..bbbbb./..wwb.../...b..../........, "
    })
    void eachProofRefutesBoardsThatThePlainRulesCannotTakeBack(String rows, String argument) {
        Board board = Diagrams.read(rows).board();

        if (argument == null) {
            assertThat(proof(board)).isEmpty();
        } else {
            assertThat(proof(board)).get().asString().contains(argument);
        }
        assertThat(Reconstruction.of(board, null, true, NEVER).verdict()).isInstanceOf(Verdict.Unreachable.class);
        assertThat(Color.values()).allMatch(side -> PlainUndo.runsDry(new Position(board, side), 2_000));
    }

    @Test
    void flipsRefuteTheBoardsLabelledSo() throws IOException {
        assertThat(Boards.labelled("unreachable-by-flips"))
                .hasSize(452)
                .allSatisfy(forms -> assertThat(forms)
                        .allMatch(form -> FlipProof.refute(form.board()).isPresent()));
    }

    @Test
    void orderRefutesNearlyAllTheBoardsLabelledSo() throws IOException {
        List<List<Position>> boards = Boards.labelled("unreachable-by-order");

        assertThat(boards).hasSize(381);
        assertThat(boards.parallelStream()
                        .filter(ProofsTest::isRefutedInAllForms)
                        .count())
                .isGreaterThanOrEqualTo(378);
    }

    @Test
    void flipsAndOrderRefuteNoBoardLabelledReachableInAllItsForms() throws IOException {
        assertThat(Boards.labelled("reachable")).hasSize(146).noneMatch(ProofsTest::isRefutedInAllForms);
    }

    /** Some of those labels are wrong, so the forward rules have to be the judge of exhaustion. */
    @Test
    void theSearchRunsDryOnBoardsLabelledReachableOnlyWhereThePlainRulesDo() throws IOException {
        Beam beam = new Beam(Weights.trained(), true, NEVER);
        List<Position> exhausted = Boards.labelled("reachable").stream()
                .map(forms -> forms.get(0))
                .filter(form -> beam.searchEverything(form.board(), form.due(), 2_000) instanceof Beam.Exhausted)
                .toList();

        assertThat(exhausted).isNotEmpty().allMatch(form -> PlainUndo.runsDry(form, 2_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {44, 64, 138, 140})
    void theseBoardsLabelledReachableHaveNoLegalLastMove(int line) throws IOException {
        assertThat(Boards.labelled("reachable").get(line - 1))
                .allMatch(form -> PlainUndo.before(form).isEmpty());
    }

    @Test
    void thePlainRulesFindTheWayBackFromARealGame() {
        assertThat(Boards.along(RandomGames.whole(1))).noneMatch(position -> PlainUndo.runsDry(position, 200));
    }

    private static boolean isRefutedInAllForms(List<Position> forms) {
        return forms.stream().allMatch(form -> proof(form.board()).isPresent());
    }

    private static Optional<String> proof(Board board) {
        return Occupancy.refute(board.occupied())
                .or(() -> FlipProof.refute(board))
                .or(() -> OrderProof.refute(board, NEVER));
    }

    static void assertNeverRefuted(List<Game> games) {
        games.parallelStream().forEach(game -> {
            Boards.along(game).forEach(position -> {
                Board board = position.board();
                Color side = position.toMove().orElse(Color.BLACK);
                assertThat(proof(board).or(() -> TurnProof.refute(board, side, game.passCount() > 0)))
                        .as("%s", position)
                        .isEmpty();
            });
            assertEachMoveCanBeTakenBack(game);
        });
    }

    /** A search that drops nothing then walks the whole game back, so it can never run out of positions. */
    private static void assertEachMoveCanBeTakenBack(Game game) {
        Undo undo = new Undo(Weights.trained(), game.passCount() > 0);
        Frontier earlier = new Frontier(1 << 14);
        Board before = Board.START;
        for (Game.Step step : game.steps()) {
            Board after = step.board();
            Color mover = step.color();
            Color next = new Position(after, mover.opponent()).toMove().orElse(mover);
            earlier.clear();
            undo.expand(after.discsOf(next), after.discsOf(next.opponent()), next, 0, earlier);

            assertThat(earlier.isFull()
                            || earlier.contains(before.discsOf(mover), before.discsOf(mover.opponent()), mover))
                    .as("%s in %s", step.square(), game.transcript())
                    .isTrue();
            before = after;
        }
    }
}
