package games.referee.api.core;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.support.InProcess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server interrupts the thread that works for a caller who has gone. */
class AbandonedWorkTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            audit   | {"text": "f5d6"}
            convert | {"text": "f5d6", "to": "pgn"}
            picture | [{}, {}]
            """)
    void workWithoutADeadlineStopsToo(String op, String body) {
        InProcess reversi = new InProcess(Judge.REVERSI.function());
        assertThat(reversi.post(op, "", body).has("code")).isFalse();

        Thread.currentThread().interrupt();
        try {
            assertThat(reversi.post(op, "", body).path("detail").asText()).contains("stopped");
        } finally {
            Thread.interrupted();
        }
    }
}
