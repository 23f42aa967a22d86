package games.referee.rpsls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GestureSetTest {

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 15, 101})
    void inACircleEachGestureBeatsHalfTheOthers(int size) {
        GestureSet set = GestureSet.of(
                IntStream.range(0, size).mapToObj(seat -> "g" + seat).toList());

        assertThat(set.rules()).hasSize(size * (size - 1) / 2).allSatisfy(win -> {
            assertThat(set.outcome(win.winner(), win.loser())).isEqualTo(Outcome.PLAYER1);
            assertThat(set.outcome(win.loser(), win.winner())).isEqualTo(Outcome.PLAYER2);
        });
        assertThat(set.signs())
                .allMatch(sign -> set.rules().stream()
                                .filter(win -> win.winner().equals(sign))
                                .count()
                        == size / 2);
    }

    @Test
    void aDecidedMatchCannotBeOverturned() {
        Match won = Match.to(1).after(Outcome.PLAYER2);
        assertThat(won.after(Outcome.PLAYER1)).isEqualTo(won);
    }
}
