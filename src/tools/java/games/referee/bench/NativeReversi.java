package games.referee.bench;

import static games.referee.api.Judge.REVERSI;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.support.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The native {@code reversi} function, asked by direct invoke. */
final class NativeReversi implements AutoCloseable {
    record Timed(JsonNode answer, double millis) {}

    private final RuntimeApi function;

    NativeReversi() throws IOException, InterruptedException {
        function = RuntimeApi.of(REVERSI);
    }

    /** The fields are as {@link Trees#literal} reads them. */
    Timed ask(String op, String fields) {
        try {
            RuntimeApi.Invocation call = function.invoke(
                    Trees.literal("{op: '" + op + "', " + fields + "}").toString());
            assertThat(call.answer()).doesNotStartWith("{\"error\"");
            return new Timed(Trees.parse(call.answer()), call.nanos() / 1e6);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double peakMegabytes() throws IOException {
        return function.peakMegabytes();
    }

    @Override
    public void close() throws IOException {
        function.close();
    }
}
