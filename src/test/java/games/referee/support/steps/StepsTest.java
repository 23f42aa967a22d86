package games.referee.support.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class StepsTest {

    public record Loop() implements Consumer<String> {
        @Override
        public void accept(String text) {
            int at = 0;
            while (at < text.length()) {
                at++;
            }
        }
    }

    public record Calls() implements Consumer<String> {
        @Override
        public void accept(String text) {
            text.chars().forEach(each -> {});
        }
    }

    public record Searches() implements Consumer<String> {
        @Override
        public void accept(String text) {
            if (text.indexOf('?') >= 0
                    || text.lastIndexOf("?") >= 0
                    || Stream.of("?").anyMatch(text::contains)) {
                throw new IllegalArgumentException(text);
            }
        }
    }

    public record Regex() implements Consumer<String> {
        @Override
        public void accept(String text) {
            if (!text.matches("x*+")) {
                throw new IllegalArgumentException(text);
            }
        }
    }

    public record Jackson() implements Consumer<String> {
        @Override
        public void accept(String text) {
            JsonStringEncoder.getInstance().quoteAsString(text, new StringBuilder());
        }
    }

    public record FastCsv() implements Consumer<String> {
        @Override
        public void accept(String text) {
            CsvReader.builder().ofCsvRecord(text).forEach(row -> {});
        }
    }

    static Stream<Arguments> jobs() {
        return Stream.of(
                arguments(Loop.class, 1),
                arguments(Calls.class, 1),
                arguments(Searches.class, 3),
                arguments(Regex.class, 1),
                arguments(Jackson.class, 1),
                arguments(FastCsv.class, 1));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void eachKindOfWorkIsCounted(Class<? extends Consumer<String>> job, int stepsPerCharacter) {
        Steps steps = new Steps(job);
        steps.takenFor("x");

        assertThat(steps.takenFor("x".repeat(300)) - steps.takenFor("x".repeat(200)))
                .isEqualTo(100L * stepsPerCharacter);
    }
}
