package games.referee.reversi.reading;

import static java.util.Objects.requireNonNull;

/** A whole board or file cannot be read. The message says what was found, where, and what would be accepted. */
public final class CannotRead extends RuntimeException {

    public CannotRead(String message) {
        // A file can hold thousands of these, and none is a bug to trace.
        super(message, null, false, false);
    }

    public String detail() {
        return requireNonNull(getMessage());
    }
}
