package games.referee.api.core;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.api.core.problem.Door;
import games.referee.support.Cli;
import games.referee.support.InProcess;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LostLineEndsTest {
    private static final String CAUSE =
            "Found only one word, 'Spockpaper'; one round is two gestures, such as 'Spock paper'.";
    private static final String ADVICE = "If line ends were lost, send the file with curl --data-binary, not -d.";
    private static final InProcess RPSLS = new InProcess(Judge.RPSLS.function());

    @Test
    void httpAddsItsAdviceToARefusalAndToAnItemOfABatch() {
        assertThat(RPSLS.post("round", "", "Spockpaper").findValuesAsText("detail"))
                .containsExactly(CAUSE + " " + ADVICE);
        assertThat(RPSLS.post("round", "", "[\"Spockpaper\"]").findValuesAsText("detail"))
                .containsExactly(CAUSE + " " + ADVICE);
    }

    @Test
    void aWordThatIsNotTwoGesturesGetsNoAdvice() {
        assertThat(RPSLS.post("round", "", "Spock").get("detail").textValue()).endsWith("such as 'Spock paper'.");
    }

    @Test
    void theOtherDoorsGiveOnlyTheCause() {
        Cli cli = Cli.inThisProcess(false, Map.of());

        assertThat(RPSLS.invoke("'Spockpaper'").findValuesAsText("detail")).containsExactly(CAUSE);
        assertThat(RPSLS.invoke("['Spockpaper']").findValuesAsText("detail")).containsExactly(CAUSE);
        assertThat(cli.run("rpsls round", "Spockpaper").err()).isEqualTo("referee: " + CAUSE + "\n");
        assertThat(cli.run("reversi turn", "oda........").err())
                .isEqualTo("referee: The name and the board run together in 'oda........'.\n");
    }

    @Test
    void anOperationHasTheAdviceOnlyForARawBodyOverHttp() {
        assertThat(workAt(Door.HTTP).onARawBody().lostLineEndsAdvice()).hasValue(ADVICE);
        assertThat(workAt(Door.HTTP).lostLineEndsAdvice()).isEmpty();
        assertThat(workAt(Door.INVOKE).onARawBody().lostLineEndsAdvice()).isEmpty();
        assertThat(workAt(Door.COMMAND_LINE).onARawBody().lostLineEndsAdvice()).isEmpty();
    }

    private static Work workAt(Door door) {
        return Work.start(door, Limits.NETWORK, Listener.NOBODY);
    }
}
