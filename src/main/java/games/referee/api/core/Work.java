package games.referee.api.core;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.problem.Door;
import games.referee.time.Deadline;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an operation is given besides its request.
 *
 * @param shared the deadline of all the items of a batch together
 */
public record Work(Door door, Limits limits, Deadline shared, Listener listener) {

    public static Work start(Door door, Limits limits, Listener listener) {
        return new Work(door, limits, Deadline.inMillis(limits.maxBudgetMs()), listener);
    }

    /** When a search that starts now has to stop. */
    public Deadline deadline(@Nullable Integer budgetMs, int byDefault) {
        return Deadline.inMillis(requireNonNullElse(budgetMs, byDefault)).orEarlier(shared);
    }

    /** For a fault in an answer, the sentence that this door would add to a refusal of input that looks run together. */
    public Optional<String> lostLineEndsAdvice() {
        return door.lostLineEndsAdvice();
    }
}
