package games.referee.reversi.notation;

/** A zip unpacks to more than it may. */
public final class TooLargeException extends RuntimeException {

    TooLargeException(String message) {
        super(message, null, false, false);
    }
}
