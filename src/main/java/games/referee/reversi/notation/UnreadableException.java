package games.referee.reversi.notation;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.reading.CannotRead;
import java.util.function.Supplier;

/** The text is not in the notation. The message says what was found, where, and what would be accepted. */
public final class UnreadableException extends RuntimeException {

    UnreadableException(String message) {
        // A file can hold thousands of these, and none is a bug to trace.
        super(message, null, false, false);
    }

    /** Runs a reader, whose own exception is not released. */
    static <T> T around(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (CannotRead e) {
            throw new UnreadableException(e.detail());
        }
    }

    public String detail() {
        return requireNonNull(getMessage());
    }
}
