package games.referee.http;

import games.referee.api.core.Operation;
import games.referee.api.core.json.Alternatives;
import games.referee.api.core.json.Choice;
import games.referee.api.core.json.Field;
import games.referee.api.core.json.ListOf;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.json.Shape;
import games.referee.api.core.json.WholeNumber;
import games.referee.api.core.problem.Door;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;

/** JSON schemas for shapes. Each record becomes one named schema, to which the others refer. */
final class Schemas {

    /** A request may leave its nulls out and has no other fields; an answer writes its nulls and may gain fields. */
    enum Use {
        REQUEST,
        ANSWER
    }

    private final Map<String, Schema> named = new TreeMap<>();
    private final Map<String, String> origins = new HashMap<>();

    Map<String, Schema> named() {
        return named;
    }

    Schema of(Shape shape, Use use) {
        if (shape instanceof RecordShape<?> record) {
            Schema schema = use == Use.REQUEST ? requestOf(record, object -> {}) : answerOf(record);
            return define(record.type().getSimpleName(), record.type().getName() + " as " + use, schema);
        } else if (shape instanceof ListOf list) {
            return arrayOf(of(list.item(), use));
        } else if (shape instanceof Choice choice) {
            return string().enumeration(new ArrayList<>(choice.names()));
        } else if (shape instanceof WholeNumber number) {
            return typed(SchemaType.INTEGER)
                    .format(number.wide() ? "int64" : "int32")
                    .minimum(number.min() <= Integer.MIN_VALUE ? null : BigDecimal.valueOf(number.min()))
                    .maximum(number.max() >= Integer.MAX_VALUE ? null : BigDecimal.valueOf(number.max()));
        }
        return switch (((Scalar) shape).kind()) {
            case STRING -> string();
            case BOOLEAN -> typed(SchemaType.BOOLEAN);
            case NUMBER -> typed(SchemaType.NUMBER);
            case BASE64 -> string().contentEncoding("base64");
            case STRING_OR_STRINGS -> anyOf(List.of(string(), arrayOf(string())));
        };
    }

    /** An operation's request as an item of the {@code batch} route, where it has an {@code op}. */
    Schema itemOf(Operation<?, ?> operation) {
        String name = operation.request().type().getSimpleName().replace("Request", "Item");
        Schema op = string().addEnumeration(operation.name());
        Schema schema = requestOf(
                operation.request(), object -> object.addProperty("op", op).addRequired("op"));
        return define(name, operation.request().type().getName() + " as an item of " + operation.name(), schema);
    }

    static Schema string() {
        return typed(SchemaType.STRING);
    }

    static Schema arrayOf(Schema item) {
        return typed(SchemaType.ARRAY).items(item);
    }

    static Schema anyOf(List<Schema> choices) {
        return choices.size() == 1 ? choices.get(0) : OASFactory.createSchema().anyOf(choices);
    }

    /** One object, or one for each way to give its {@link Alternatives}, so that a client cannot leave out both. */
    private Schema requestOf(RecordShape<?> record, Consumer<Schema> opening) {
        Alternatives either = record.alternatives();
        if (either == null) {
            return variantOf(record, opening, List.of(), List.of());
        }
        List<String> these = either.these();
        List<String> others = either.orThese();
        return anyOf(List.of(variantOf(record, opening, these, others), variantOf(record, opening, others, these)));
    }

    private Schema variantOf(
            RecordShape<?> record, Consumer<Schema> opening, List<String> given, List<String> leftOut) {
        Schema object = typed(SchemaType.OBJECT);
        opening.accept(object);
        for (Field field : record.fieldsAt(Door.HTTP)) {
            boolean required = !field.optional() || given.contains(field.name());
            if (!leftOut.contains(field.name())) {
                addField(object, field, Use.REQUEST, !required, required);
            }
        }
        return object.additionalPropertiesSchema(OASFactory.createSchema().booleanSchema(false));
    }

    private Schema answerOf(RecordShape<?> record) {
        Schema object = typed(SchemaType.OBJECT);
        addAnswerFields(object, record, true);
        return object;
    }

    private void addAnswerFields(Schema object, RecordShape<?> record, boolean alwaysThere) {
        for (Field field : record.fields()) {
            if (field.inline()) {
                addAnswerFields(object, (RecordShape<?>) field.shape(), alwaysThere && !field.optional());
            } else {
                addField(object, field, Use.ANSWER, field.optional(), alwaysThere);
            }
        }
    }

    private void addField(Schema object, Field field, Use use, boolean nullable, boolean required) {
        Schema value = nullable ? orNull(of(field.shape(), use)) : of(field.shape(), use);
        object.addProperty(field.name(), field.meaning().isEmpty() ? value : value.description(field.meaning()));
        if (required) {
            object.addRequired(field.name());
        }
    }

    /** Returns a reference to it. */
    private Schema define(String name, String origin, Schema schema) {
        String earlier = origins.putIfAbsent(name, origin);
        if (earlier != null && !earlier.equals(origin)) {
            throw new IllegalStateException("Two schemas would be named " + name + ": " + earlier + " and " + origin);
        }
        named.put(name, schema);
        return OASFactory.createSchema().ref("#/components/schemas/" + name);
    }

    private static Schema orNull(Schema schema) {
        if (schema.getType() == null || schema.getEnumeration() != null) {
            return anyOf(List.of(schema, typed(SchemaType.NULL)));
        }
        return schema.addType(SchemaType.NULL);
    }

    private static Schema typed(SchemaType type) {
        return OASFactory.createSchema().addType(type);
    }
}
