package games.referee.api.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import games.referee.api.field.Doc;
import games.referee.api.field.Option;
import games.referee.api.field.Range;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/**
 * A record's component as a JSON field.
 *
 * @param optional whether it may be null, which in a request is the same as leaving it out
 * @param unwrapped whether its own fields stand in its place
 * @param option whether it is an {@link Option}
 */
public record Field(String name, Shape shape, boolean optional, boolean unwrapped, boolean option, String meaning) {

    static Field of(RecordComponent component) {
        Doc doc = component.getAnnotation(Doc.class);
        return new Field(
                component.getName(),
                Shape.of(component.getGenericType(), component.getAnnotation(Range.class)),
                component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                component.getAccessor().isAnnotationPresent(JsonUnwrapped.class),
                component.isAnnotationPresent(Option.class),
                doc == null ? "" : doc.value());
    }
}
