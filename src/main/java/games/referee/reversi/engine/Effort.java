package games.referee.reversi.engine;

import games.referee.time.Deadline;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts the positions that a search visits, and stops it at its deadline. */
final class Effort {
    /** Unwinds a search. Nothing is stored on the way, so the table holds only finished work. */
    static final class OutOfTime extends RuntimeException {
        private OutOfTime() {
            super(null, null, false, false);
        }
    }

    /** About a tenth of a millisecond. */
    private static final int NODES_BETWEEN_LOOKS = 1024;

    private final Predicate<Deadline> hasPassed;
    private @Nullable Deadline deadline;
    private long nodes;
    private long nextLook;

    Effort() {
        this(Deadline::hasPassed);
    }

    /** With a clock of its own, which can stop a search at the same position on every run. */
    Effort(Predicate<Deadline> hasPassed) {
        this.hasPassed = hasPassed;
    }

    /** With null, the work is finished whatever the time. */
    void stopAt(@Nullable Deadline other) {
        deadline = other;
        nextLook = nodes;
    }

    long nodes() {
        return nodes;
    }

    void count() {
        nodes++;
    }

    void countAndCheck() {
        if (++nodes > nextLook) {
            nextLook = nodes + NODES_BETWEEN_LOOKS;
            if (deadline != null && hasPassed.test(deadline)) {
                throw new OutOfTime();
            }
        }
    }
}
