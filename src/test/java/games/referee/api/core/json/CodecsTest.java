package games.referee.api.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.api.core.problem.Door;
import games.referee.reversi.Square;
import games.referee.support.Trees;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodecsTest {
    public record Sample(
            Square square,
            long seed,
            double chance,
            int margin,
            @Nullable List<Square> line) {}

    private static final RecordShape<Sample> SHAPE = Codecs.STANDARD
            .with(Square.class, Scalar.spelled("a square", Square::named))
            .shapeOf(Sample.class);
    private static final String JSON =
            "{\"square\":\"f5\",\"seed\":-9000000000,\"chance\":0.25,\"margin\":-4,\"line\":[\"a1\",\"b1\"]}";

    @Test
    void everyTypeIsReadFromJsonAndFromTextAndWrittenBack() {
        Sample sample = SHAPE.bind(Trees.parse(JSON), Map.of(), Door.HTTP);
        Map<String, String> query =
                Map.of("square", "F5", "seed", "-9000000000", "chance", "0.25", "margin", "-4", "line", "a1,b1");

        assertThat(JsonWriter.write(SHAPE, sample)).isEqualTo(JSON);
        assertThat(SHAPE.bind(Trees.parse("{}"), query, Door.HTTP)).isEqualTo(sample);
    }

    @ParameterizedTest
    @CsvSource({
        "f5,i9,square must be a square",
        "-4,3000000000,margin must be",
        "-9000000000,1e30,seed must be",
        "0.25,true,chance must be"
    })
    void aValueThatDoesNotFitIsRefused(String right, String wrong, String cause) {
        assertThatThrownBy(() -> SHAPE.bind(Trees.parse(JSON.replace(right, wrong)), Map.of(), Door.HTTP))
                .hasMessageContaining(cause);
    }
}
