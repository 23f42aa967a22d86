package games.referee.reversi.notation;

import static java.util.Objects.requireNonNull;

/** The text is not in the notation. The message says what was found, where, and what would be accepted. */
public final class UnreadableException extends RuntimeException {

    UnreadableException(String message) {
        // A file can hold thousands of these, and none is a bug to trace.
        super(message, null, false, false);
    }

    public String detail() {
        return requireNonNull(getMessage());
    }
}
