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

    /** A table as large as the time and the empty squares can fill: 24 MiB for ten seconds, and 192 MiB at most. */
    int tableBits(int empties) {
        return deadline.hasPassed() ? 4 : Math.max(4, Math.min(bitsThatTheTimeFills(), empties - 5));
    }

    /** With more empty squares than this, a proof would only waste the time. */
    int provableEmpties() {
        return millis > 10_000 ? 32 : 26;
    }

    private int bitsThatTheTimeFills() {
        if (millis > 10_000) {
            return millis > 100_000 ? 23 : 22;
        }
        return millis > 2_000 ? 20 : millis > 200 ? 19 : millis > 20 ? 17 : 14;
    }
}
