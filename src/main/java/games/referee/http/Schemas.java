package games.referee.http;

import games.referee.api.json.Field;
import games.referee.api.json.RecordShape;
import games.referee.api.json.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    Map<String, Schema> named() {
        return named;
    }

    Schema of(Shape shape, Use use) {
        if (shape instanceof RecordShape<?> record) {
            String name = record.type().getSimpleName();
            named.put(name, objectOf(record, use));
            return OASFactory.createSchema().ref("#/components/schemas/" + name);
        } else if (shape instanceof Shape.ListOf list) {
            return arrayOf(of(list.item(), use));
        } else if (shape instanceof Shape.Choice choice) {
            return string().enumeration(new ArrayList<>(choice.names()));
        } else if (shape instanceof Shape.WholeNumber number) {
            return typed(SchemaType.INTEGER)
                    .format("int32")
                    .minimum(BigDecimal.valueOf(number.min()))
                    .maximum(number.max() == Integer.MAX_VALUE ? null : BigDecimal.valueOf(number.max()));
        }
        return switch ((Shape.Scalar) shape) {
            case STRING -> string();
            case BOOLEAN -> typed(SchemaType.BOOLEAN);
            case BYTES -> string().contentEncoding("base64");
            case STRING_OR_STRINGS -> anyOf(List.of(string(), arrayOf(string())));
        };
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

    private Schema objectOf(RecordShape<?> record, Use use) {
        Schema object = typed(SchemaType.OBJECT);
        addFields(object, record, use, true);
        return use == Use.REQUEST
                ? object.additionalPropertiesSchema(OASFactory.createSchema().booleanSchema(false))
                : object;
    }

    private void addFields(Schema object, RecordShape<?> record, Use use, boolean alwaysThere) {
        for (Field field : record.fields()) {
            if (field.unwrapped()) {
                addFields(object, (RecordShape<?>) field.shape(), use, alwaysThere && !field.optional());
                continue;
            }
            Schema value = field.optional() ? orNull(of(field.shape(), use)) : of(field.shape(), use);
            object.addProperty(field.name(), field.meaning().isEmpty() ? value : value.description(field.meaning()));
            if (alwaysThere && (use == Use.ANSWER || !field.optional())) {
                object.addRequired(field.name());
            }
        }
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
