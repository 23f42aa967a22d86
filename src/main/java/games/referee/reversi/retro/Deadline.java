package games.referee.reversi.retro;

import java.util.concurrent.TimeUnit;

/** When work has to stop. The clock only ever stops a search; it never steers one. */
public record Deadline(long nanoTime) {
    public static Deadline inMillis(long millis) {
        return new Deadline(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis));
    }

    public Deadline orEarlier(Deadline other) {
        return nanoTime - other.nanoTime < 0 ? this : other;
    }

    public boolean hasPassed() {
        return System.nanoTime() - nanoTime >= 0;
    }
}
