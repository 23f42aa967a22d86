package games.referee.api.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.problem.ProblemCode;
import games.referee.reversi.notation.Text;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record as a JSON object, bound strictly: no unknown field, no missing one. */
public record RecordShape<R extends Record>(Constructor<R> constructor, List<Field> fields) implements Shape {

    public static <R extends Record> RecordShape<R> of(Class<R> type) {
        Json.prepareToWrite(type);
        List<RecordComponent> components = List.of(type.getRecordComponents());
        Class<?>[] types = components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
        try {
            return new RecordShape<>(
                    type.getDeclaredConstructor(types),
                    components.stream().map(Field::of).toList());
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("Every record has a canonical constructor", e);
        }
    }

    public Class<R> type() {
        return constructor.getDeclaringClass();
    }

    @Override
    public String expectation() {
        return "an object with " + fieldNames();
    }

    @Override
    public @Nullable R convert(JsonNode value, String path) {
        return value.isObject() ? bind(value, Map.of(), path + ".") : null;
    }

    /** Binds a request whose fields come from a JSON object, from the query, or from both if they agree. */
    public R bind(JsonNode object, Map<String, String> query) {
        return bind(object, query, "");
    }

    private R bind(JsonNode object, Map<String, String> query, String prefix) {
        for (Map.Entry<String, JsonNode> property : object.properties()) {
            if (!property.getValue().isNull()) {
                checkKnown(property.getKey(), prefix);
            }
        }
        query.keySet().forEach(name -> checkKnown(name, prefix));
        @Nullable Object[] values = new Object[fields.size()];
        for (int index = 0; index < values.length; index++) {
            String name = fields.get(index).name();
            values[index] = valueOf(fields.get(index), object.get(name), query.get(name), prefix + name);
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + type().getName(), e);
        }
    }

    private static @Nullable Object valueOf(Field field, @Nullable JsonNode json, @Nullable String query, String path) {
        Shape shape = field.shape();
        Object inBody = json == null || json.isNull() ? null : shape.bind(json, path);
        Object inQuery = query == null ? null : shape.bind(shape.fromQuery(query), path);
        if (inBody != null && inQuery != null && !inBody.equals(inQuery)) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    path, "The body and the query disagree on " + path + "; give it once.");
        }
        if (inBody == null && inQuery == null && !field.optional()) {
            throw ProblemCode.MISSING_FIELD.refusal(
                    path, path + " is missing; it must be " + shape.expectation() + ".");
        }
        return inBody != null ? inBody : inQuery;
    }

    private void checkKnown(String name, String prefix) {
        if (fields.stream().noneMatch(field -> field.name().equals(name))) {
            throw ProblemCode.UNKNOWN_FIELD.refusal(
                    prefix + Text.excerpt(name, 40),
                    "There is no field " + Text.quote(prefix + name) + "; the fields are " + fieldNames() + ".");
        }
    }

    private String fieldNames() {
        return fields.stream().map(Field::name).collect(joining(", "));
    }
}
