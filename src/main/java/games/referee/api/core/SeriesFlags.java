package games.referee.api.core;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Range;
import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.Field;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.problem.Door;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the command line takes besides a request's own fields, for many requests. */
@RegisterForReflection
public record SeriesFlags(
        @Doc(Selection.GAMES_DOC) @Nullable String games,
        @Doc(Selection.PLAYER_DOC) @Nullable String player,

        @Doc("Whether to print a table by player in place of the answers, or with --player their worst moves") @Nullable
        Boolean summary,

        @Doc("How many items of a file to work on at once; by default one for each core")
        @Range(min = 1, max = 1_024)
        @Nullable
        Integer jobs,

        @Doc("Whether each line of standard input is a request, which gets one line at once") @Nullable
        Boolean lines) {

    private static final RecordShape<SeriesFlags> SHAPE = Codecs.STANDARD.shapeOf(SeriesFlags.class);

    /** Throws a {@link Refusal} for a value that is wrong. */
    public static SeriesFlags of(Map<String, String> options) {
        return SHAPE.bind(JsonNodeFactory.instance.objectNode(), options, Door.COMMAND_LINE);
    }

    /** Those that mean something for a route. */
    public static List<Field> fieldsFor(Route route) {
        Operation<?, ?> operation = route.operation();
        return SHAPE.fields().stream()
                .filter(field -> switch (field.name()) {
                    case "games", "player" -> route.splits();
                    case "summary" -> operation != null && operation.summing() != null;
                    default -> true;
                })
                .toList();
    }
}
