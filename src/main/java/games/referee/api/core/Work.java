package games.referee.api.core;

import static java.util.Objects.requireNonNullElse;

import games.referee.time.Deadline;
import org.jspecify.annotations.Nullable;

/**
 * What an operation is given besides its request.
 *
 * @param shared the deadline of all the items of a batch together
 */
public record Work(Limits limits, Deadline shared, Listener listener) {

    public static Work start(Limits limits, Listener listener) {
        return new Work(limits, Deadline.inMillis(limits.maxBudgetMs()), listener);
    }

    /** When a search that starts now has to stop. */
    public Deadline deadline(@Nullable Integer budgetMs, int byDefault) {
        return Deadline.inMillis(requireNonNullElse(budgetMs, byDefault)).orEarlier(shared);
    }
}
