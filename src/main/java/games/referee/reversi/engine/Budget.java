package games.referee.reversi.engine;

import games.referee.time.Deadline;

/**
 * The time that a search may take.
 *
 * @param millis what was asked for, which sizes the table
 * @param deadline when to stop, which may be sooner
 */
public record Budget(int millis, Deadline deadline) {

    public static Budget ofMillis(int millis) {
        return new Budget(millis, Deadline.inMillis(millis));
    }

    /** A table as large as the time and the empty squares can fill, and of 24 MiB at most. */
    int tableBits(int empties) {
        int byTime = deadline.hasPassed() ? 4 : millis > 2_000 ? 20 : millis > 200 ? 19 : millis > 20 ? 17 : 14;
        return Math.max(4, Math.min(byTime, empties - 2));
    }
}
