package games.referee.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Basis;
import games.referee.reversi.Game;
import games.referee.reversi.LastMove;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Turn;
import games.referee.support.SharedData;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TurnEstimateTest {

    @Test
    void theLikelierSideIsWrongFarLessOftenThanTheDiscCount() throws IOException {
        int byCount = 0;
        int byModel = 0;
        for (Position position : SharedData.games().stream()
                .flatMap(game -> game.positions().stream())
                .toList()) {
            if (Turn.on(position.board(), null).basis() == Basis.DISC_COUNT) {
                boolean countIsRight = position.due() == position.board().dueByDiscCount();
                byCount += countIsRight ? 0 : 1;
                byModel += (TurnEstimate.chanceThatTheCountIsRight(position.board()) >= 0.5) == countIsRight ? 0 : 1;
            }
        }
        assertThat(byModel).isPositive().isLessThan(byCount * 7 / 10);
    }

    @Test
    void boardsAfterAPassLookLessCertain() {
        Map<Boolean, Double> means = LongStream.range(0, 300)
                .mapToObj(seed -> RandomGames.from(Position.START, 56, seed).end())
                .filter(position -> Turn.on(position.board(), null).basis() == Basis.DISC_COUNT)
                .collect(Collectors.partitioningBy(
                        position -> position.due() == position.board().dueByDiscCount(),
                        Collectors.averagingDouble(
                                position -> TurnEstimate.chanceThatTheCountIsRight(position.board()))));
        assertThat(means.get(false)).isPositive().isLessThan(means.get(true));
    }

    @Property(seed = "12", tries = 100)
    void aRealLastMoveIsNeverRefutedAndSettlesTheTurn(@ForAll long seed) {
        for (Game.Step step : RandomGames.whole(seed).steps()) {
            assertThat(LastMove.refute(step.board(), step.square())).isEmpty();
            assertThat(Turn.afterMoveOn(step.board(), step.square()).position().due())
                    .isEqualTo(step.color().opponent());
        }
    }
}
