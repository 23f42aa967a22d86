package games.referee.api.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import games.referee.api.Judge;
import games.referee.api.core.field.Either;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.support.Cli;
import games.referee.support.InProcess;
import games.referee.support.Trees;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlternativesTest {
    @Either(
            these = {"column", "row"},
            orThese = "name",
            ifMissing = "No {field} in {body}.")
    public record Place(
            @Nullable Integer column,
            @Nullable Integer row,
            @Nullable String name) {}

    private static final RecordShape<Place> SHAPE = Codecs.STANDARD.shapeOf(Place.class);

    @Test
    void eitherGroupWillDoWhereverItsFieldsComeFrom() {
        assertThat(SHAPE.bind(Trees.literal("{column: 1}"), Map.of("row", "2"), Door.HTTP))
                .isEqualTo(new Place(1, 2, null));
        assertThat(SHAPE.bind(Trees.literal("{name: 'b3', row: null}"), Map.of(), Door.HTTP))
                .isEqualTo(new Place(null, null, "b3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                   | MISSING_FIELD | column | No column in the body.
            {row: 2}             | MISSING_FIELD | column | No column in the body.
            {column: 1}          | MISSING_FIELD | row    | No row in the body.
            {row: 2, name: "b3"} | INVALID_FIELD | name   | Give either column and row, or name, but not both.
            """)
    void anythingElseIsRefused(String request, ProblemCode code, String field, String detail) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> SHAPE.bind(Trees.literal(request), Map.of(), Door.HTTP))
                .extracting(Refusal::problem)
                .isEqualTo(code.problem(field, detail));
    }

    @Test
    void otherNamesArePointedToTheirFieldsOrFlags() {
        String input = "ann " + "........ ".repeat(3) + "...wb... ...bw... " + "........ ".repeat(3);
        assertThat(new InProcess(Judge.REVERSI.function())
                        .post("turn", "", input)
                        .toString())
                .contains("in blackName and whiteName.");
        assertThat(Cli.inThisProcess(false, Map.of()).run("reversi turn", input).err())
                .contains("in --black-name and --white-name.");
    }

    @ParameterizedTest
    @CsvSource({"audit,'',reversi audit", "convert,to=pgn,reversi convert --to pgn"})
    void eachDoorWordsAMissingFileInItsOwnWay(String op, String query, String command) {
        assertThat(new InProcess(Judge.REVERSI.function()).post(op, query, "").findValuesAsText("detail"))
                .containsExactly("There is no file, or it is empty; send it as the body, or in text or base64.");
        assertThat(Cli.inThisProcess(false, Map.of()).run(command, "{}").err())
                .isEqualTo(
                        "referee: There is no file, or it is empty; send it as FILE or standard input, or in text or base64.\n");
    }
}
