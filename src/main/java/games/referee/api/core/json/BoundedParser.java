package games.referee.api.core.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import games.referee.api.core.problem.ProblemCode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Stops a parse before a small text can become a huge tree. */
final class BoundedParser extends JsonParserDelegate {

    static final int MAX_DEPTH = 32;

    /** More than any request has whose answer fits in a Lambda response. */
    static final int MAX_TOKENS = 1_000_000;

    private int tokens;

    BoundedParser(JsonParser parser) {
        super(parser);
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = delegate.nextToken();
        if (delegate.getParsingContext().getNestingDepth() > MAX_DEPTH) {
            throw ProblemCode.MALFORMED_JSON.refusal(
                    "The JSON is nested more than " + MAX_DEPTH + " levels deep; no request needs more than 4.");
        }
        if (++tokens > MAX_TOKENS) {
            throw ProblemCode.TOO_LARGE.refusal(
                    "The JSON has more than " + MAX_TOKENS + " values, names and brackets; send it in parts.");
        }
        return token;
    }
}
