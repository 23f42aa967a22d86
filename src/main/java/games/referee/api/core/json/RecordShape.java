package games.referee.api.core.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Text;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A record as a JSON object, bound strictly: no unknown field, no missing one. */
public record RecordShape<R extends Record>(
        Constructor<R> constructor,
        List<Field> fields,
        @Nullable Alternatives alternatives) implements Shape {

    public Class<R> type() {
        return constructor.getDeclaringClass();
    }

    @Override
    public String expectation() {
        return "an object with " + namesOf(fields);
    }

    @Override
    public @Nullable R convert(JsonNode value, String path) {
        // A record inside a request is the same at every door.
        return value.isObject() ? bind(value, Map.of(), Door.HTTP, path + ".") : null;
    }

    @Override
    public void write(Object value, JsonGenerator out) throws IOException {
        out.writeStartObject();
        writeFields(value, out);
        out.writeEndObject();
    }

    void writeFields(Object value, JsonGenerator out) throws IOException {
        for (Field field : fields) {
            field.write(value, out);
        }
    }

    /** The fields that a request may have at this door. */
    public List<Field> fieldsAt(Door door) {
        return door == Door.COMMAND_LINE
                ? fields
                : fields.stream().filter(field -> !field.commandLineOnly()).toList();
    }

    /** Binds a request whose fields come from a JSON object, from the query, or from both if they agree. */
    public R bind(JsonNode object, Map<String, String> query, Door door) {
        return bind(object, query, door, "");
    }

    /** Refuses a value that no request could have, before there is a request to go with it. */
    public void check(Map<String, String> query, Door door) {
        fields.stream()
                .filter(field -> query.containsKey(field.name()))
                .forEach(field -> valueOf(field, null, query.get(field.name()), door, field.name()));
    }

    public boolean has(String name) {
        return fields.stream()
                .anyMatch(field -> field.inline()
                        ? ((RecordShape<?>) field.shape()).has(name)
                        : field.name().equals(name));
    }

    private R bind(JsonNode object, Map<String, String> query, Door door, String prefix) {
        List<Field> offered = fieldsAt(door);
        for (Map.Entry<String, JsonNode> property : object.properties()) {
            if (!property.getValue().isNull()) {
                checkKnown(property.getKey(), offered, prefix);
            }
        }
        query.keySet().forEach(name -> checkKnown(name, offered, prefix));
        @Nullable Object[] values = new Object[fields.size()];
        Set<String> given = new HashSet<>();
        for (int index = 0; index < values.length; index++) {
            String name = fields.get(index).name();
            values[index] = valueOf(fields.get(index), object.get(name), query.get(name), door, prefix + name);
            if (values[index] != null) {
                given.add(name);
            }
        }
        if (alternatives != null) {
            alternatives.check(given, door, prefix);
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + type().getName(), e);
        }
    }

    private static @Nullable Object valueOf(
            Field field, @Nullable JsonNode json, @Nullable String query, Door door, String path) {
        Shape shape = field.shapeAt(door);
        Object inBody = json == null || json.isNull() ? null : shape.bind(json, path);
        Object inQuery = query == null ? null : shape.bind(shape.fromText(query), path);
        if (inBody != null && inQuery != null && !inBody.equals(inQuery)) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    path,
                    name -> name.of(path) + " has one value in " + door.nameOfBody()
                            + " and another beside it; give it once.");
        }
        if (inBody == null && inQuery == null && !field.optional()) {
            throw ProblemCode.MISSING_FIELD.refusal(
                    path, name -> name.of(path) + " is missing; it must be " + shape.expectation() + ".");
        }
        return inBody != null ? inBody : inQuery;
    }

    private static void checkKnown(String name, List<Field> offered, String prefix) {
        if (offered.stream().noneMatch(field -> field.name().equals(name))) {
            throw ProblemCode.UNKNOWN_FIELD.refusal(
                    prefix + Text.excerpt(name, 40),
                    "There is no field " + Text.quote(prefix + name) + "; the fields are " + namesOf(offered) + ".");
        }
    }

    private static String namesOf(List<Field> fields) {
        return fields.stream().map(Field::name).collect(joining(", "));
    }
}
