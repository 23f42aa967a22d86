package games.referee.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.support.Echo;
import games.referee.support.InProcess;
import games.referee.support.Trees;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandLineOnlyTest {
    private static final InProcess NETWORK = new InProcess(Echo.FUNCTION);

    @Test
    void theCommandLineTakesTheFlag() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), printed, printed, () -> false, name -> null);

        new Command(Echo.ROUTE, Arguments.parse(Echo.ROUTE, List.of("--word", "go", "--from", "kana")), terminal).run();

        assertThat(printed.toString(UTF_8)).isEqualTo("{\"word\":\"go\",\"script\":\"kana\"}\n");
    }

    @Test
    void helpListsIt() {
        assertThat(Help.of(Echo.ROUTE)).containsPattern("--from latin\\|kana +How it is written");
    }

    @Test
    void theOtherDoorsNeitherTakeNorListIt() {
        JsonNode unknown = Trees.literal("""
                {code: 'unknown-field', field: 'from', detail: "There is no field 'from'; the fields are word."}""");

        Trees.assertHolds(NETWORK.post("echo", "word=go&from=kana", ""), unknown, "query");
        Trees.assertHolds(NETWORK.post("echo", "word=go", "{\"from\": \"kana\"}"), unknown, "body");
        Trees.assertHolds(
                NETWORK.post("echo", "word=go", "[{\"from\": \"kana\"}]").at("/0/error"), unknown, "item");
        Trees.assertHolds(
                NETWORK.invoke("{op: 'echo', word: 'go', from: 'kana'}").get("error"), unknown, "invoke");
    }

    @Test
    void theOtherDoorsLeaveItNull() {
        assertThat((Object) NETWORK.post("echo", "word=go", "")).isEqualTo(Trees.literal("{word: 'go', script: null}"));
    }
}
