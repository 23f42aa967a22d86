package games.referee.api.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Encoding;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How an operation takes a body that is not JSON: as the value of one field of its request.
 *
 * @param binary whether the field takes the bytes as they came, rather than as text
 * @param claims whether a body that starts with this text is raw, although it opens like a request or a batch
 * @param wanted says which files are read, to whoever sends JSON that is neither one of them nor a batch
 */
public record RawBody(
        String field,
        String example,
        boolean binary,
        Predicate<String> claims,
        @Nullable String wanted) {
    /** The field that names the charset of a raw body, in the requests that have it. */
    static final String ENCODING = "encoding";

    RawBody(String field, String example, boolean binary) {
        this(field, example, binary, start -> false, null);
    }

    RawBody claiming(Predicate<String> starts, String files) {
        return new RawBody(field, example, binary, starts, files);
    }

    JsonNode content(Body body, RecordShape<?> request, @Nullable String charset) {
        try {
            // A name that is not known is refused when the request is bound.
            Optional<Encoding> encoding = charset == null ? Optional.of(Encoding.UTF_8) : Encoding.named(charset);
            return binary
                    ? BinaryNode.valueOf(body.bytes())
                    : TextNode.valueOf(
                            encoding.map(known -> known.decode(body.bytes())).orElse(""));
        } catch (Encoding.Mismatch e) {
            if (body.start().indexOf(0) >= 0) {
                throw ProblemCode.UNREADABLE.refusal(
                        "This is a binary file, such as an image or a workbook, but only text is read here.");
            }
            throw request.has(ENCODING)
                    ? ProblemCode.UNREADABLE.refusal(
                            ENCODING, name -> e.detail() + " " + Encoding.ADVICE.replace("%s", name.of(ENCODING)))
                    : ProblemCode.UNREADABLE.refusal("Line " + e.line() + " is not in UTF-8.");
        }
    }
}
