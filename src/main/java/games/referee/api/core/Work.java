package games.referee.api.core;

import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.ProblemCode;
import java.util.Optional;

/**
 * What an operation is given besides its request.
 *
 * @param time what the searches of a call have between them
 * @param raw whether the input came as a raw body, and not in a field of a request
 */
public record Work(Door door, Limits limits, SearchTime time, Listener listener, boolean raw) {

    public static Work start(Door door, Limits limits, Listener listener) {
        return new Work(door, limits, new SearchTime(limits.maxBudgetMs()), listener, false);
    }

    /** A door interrupts the thread when its caller has gone. A search notices that by its deadline, and other work here. */
    public static void stopIfAbandoned() {
        if (Thread.currentThread().isInterrupted()) {
            throw ProblemCode.BUSY.refusal("The work was stopped before its end.");
        }
    }

    Work onARawBody() {
        return new Work(door, limits, time, listener, true);
    }

    /** For a fault in an answer, the sentence that this door would add to a refusal of input that looks run together. */
    public Optional<String> lostLineEndsAdvice() {
        return door.lostLineEndsAdvice().filter(any -> raw);
    }
}
