package games.referee.api.core.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.api.core.problem.ProblemCode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The JSON form of a Java type. Binding, writing, error messages, help and the OpenAPI schemas all follow from it. */
public sealed interface Shape permits Scalar, WholeNumber, Choice, ListOf, RecordShape {

    /** What a value must be, in words that can follow "must be". */
    String expectation();

    /** The Java value, or null if the JSON is of another form. Nothing is coerced. */
    @Nullable
    Object convert(JsonNode value, String path);

    void write(Object value, JsonGenerator out) throws IOException;

    /** The JSON that a query parameter or a flag stands for. */
    default JsonNode fromText(String text) {
        return TextNode.valueOf(text);
    }

    default Object bind(JsonNode value, String path) {
        Object bound = convert(value, path);
        if (bound == null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    path,
                    name -> name.of(path) + " must be " + expectation() + ", but is " + Json.describe(value) + ".");
        }
        return bound;
    }
}
