package games.referee.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitboardTest {

    @ParameterizedTest
    @CsvSource({"1,4", "2,12", "3,56", "4,244", "5,1396", "6,8200", "7,55092", "8,390216", "9,3005288"})
    void countsGamesAsPublished(int depth, long games) {
        assertThat(Perft.fromStart(depth)).isEqualTo(games);
    }
}
