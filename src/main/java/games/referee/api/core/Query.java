package games.referee.api.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Encoding;
import games.referee.text.Text;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.Map;

/** The options in a URL's query. */
final class Query {

    private Query() {}

    static Map<String, String> parse(String query) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String pair : query.split("&", -1)) {
            int equals = pair.indexOf('=');
            String name = decode(equals < 0 ? pair : pair.substring(0, equals));
            String value = equals < 0 ? "" : decode(pair.substring(equals + 1));
            // A presigned URL carries its signature in the query.
            if (pair.isEmpty() || name.startsWith("X-Amz-")) {
                continue;
            }
            String earlier = options.put(name, value);
            if (earlier != null && !earlier.equals(value)) {
                throw ProblemCode.INVALID_FIELD.refusal(
                        Text.excerpt(name, 40), "The query has two values for " + Text.quote(name) + "; give it once.");
            }
        }
        return options;
    }

    private static String decode(String encoded) {
        try {
            // Latin-1 maps bytes to characters one to one, and unlike UTF-8 here it replaces none.
            String bytes = URLDecoder.decode(new String(encoded.getBytes(UTF_8), ISO_8859_1), ISO_8859_1);
            return Encoding.UTF_8.decode(bytes.getBytes(ISO_8859_1));
        } catch (Encoding.Mismatch e) {
            throw ProblemCode.INVALID_FIELD.refusal("The query has " + Text.quote(encoded) + ", which is not UTF-8.");
        } catch (IllegalArgumentException e) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "The query has a broken escape in " + Text.quote(encoded) + "; write a percent sign as %25.");
        }
    }
}
