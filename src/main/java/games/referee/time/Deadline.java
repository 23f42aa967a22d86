package games.referee.time;

import java.util.concurrent.TimeUnit;

/**
 * When work has to stop. Interrupting the thread stops it too, which is how a caller who has left gives the processor
 * back.
 */
public record Deadline(long nanoTime) {

    public static Deadline inMillis(long millis) {
        return new Deadline(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis));
    }

    public Deadline orEarlier(Deadline other) {
        return nanoTime - other.nanoTime < 0 ? this : other;
    }

    /** When so much of the time that is left now will have gone. */
    public Deadline afterShare(double share) {
        long now = System.nanoTime();
        return new Deadline(now + (long) (share * (nanoTime - now)));
    }

    public boolean hasPassed() {
        return System.nanoTime() - nanoTime >= 0 || Thread.currentThread().isInterrupted();
    }
}
