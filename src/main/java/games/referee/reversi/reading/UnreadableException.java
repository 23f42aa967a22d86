package games.referee.reversi.reading;

import games.referee.text.Encoding;
import games.referee.text.Text;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A whole board or file cannot be read. The message says what was found, where, and what would be accepted. */
public final class UnreadableException extends RuntimeException {
    /** A field of the request by which the caller can have the file read after all. */
    public enum Remedy {
        ENCODING(Encoding.ADVICE),
        COLUMNS("Say in %s what the columns hold, as in black=Zwart,white=Wit,result=Uitslag,note=Other.");

        private final String advice;

        Remedy(String advice) {
            this.advice = advice;
        }

        public String field() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int MOST_HEADERS = 100;
    private static final int LONGEST_HEADER = 80;

    private final @Nullable Remedy remedy;
    private final List<String> headers;

    public UnreadableException(String message) {
        this(message, null, List.of());
    }

    public UnreadableException(String message, @Nullable Remedy remedy, Collection<String> headers) {
        // A file can hold thousands of these, and none is a bug to trace.
        super(message, null, false, false);
        this.remedy = remedy;
        this.headers = List.copyOf(headers);
    }

    public @Nullable Remedy remedy() {
        return remedy;
    }

    /** Those of the table whose columns have to be named, as far as an error can repeat them. */
    public List<String> headers() {
        return headers.stream()
                .filter(header -> !header.isEmpty() && header.length() <= LONGEST_HEADER)
                .distinct()
                .limit(MOST_HEADERS)
                .toList();
    }

    public String detail() {
        return detail(field -> field);
    }

    /** With the name of a field as the caller spells it. */
    public String detail(UnaryOperator<String> spelling) {
        return getMessage() + (remedy == null ? "" : " " + remedy.advice.replace("%s", spelling.apply(remedy.field())));
    }

    /** The same, about a file within another. */
    public UnreadableException within(String member) {
        return new UnreadableException("In " + Text.quote(member) + ": " + getMessage(), remedy, headers);
    }
}
