package games.referee.gtp;

import java.util.Locale;

/** A command that changes nothing. The controller gets the protocol's fixed words, and the message is for people. */
final class Failure extends RuntimeException {
    enum Kind {
        UNKNOWN_COMMAND,
        SYNTAX_ERROR,
        UNACCEPTABLE_SIZE,
        ILLEGAL_MOVE,
        CANNOT_UNDO,
        CANNOT_SCORE,
        UNSUPPORTED_GAME;

        Failure because(String cause) {
            return new Failure(this, cause);
        }
    }

    private final Kind kind;

    private Failure(Kind kind, String cause) {
        super(cause, null, false, false);
        this.kind = kind;
    }

    String response() {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
