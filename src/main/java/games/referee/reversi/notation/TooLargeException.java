package games.referee.reversi.notation;

/** A file unpacks to more than it may, or has more lines that cannot be read. */
public final class TooLargeException extends RuntimeException {

    TooLargeException(String message) {
        super(message, null, false, false);
    }
}
