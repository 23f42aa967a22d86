package games.referee.gtp;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Range;
import games.referee.reversi.Position;
import games.referee.reversi.engine.Budget;
import games.referee.reversi.engine.Engine;
import games.referee.reversi.engine.Evaluation;
import games.referee.reversi.engine.Level;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How Referee plays: the flags of {@code referee reversi gtp}. */
@RegisterForReflection
public record Player(
        @Doc("From 1, for a child, to 10. Without it, as strong as the time allows")
        @Range(min = 1, max = Level.STRONGEST)
        @Nullable
        Integer level,

        @Doc("Varies a level's choice among moves that are nearly as good; by default 0") @Nullable
        Long seed,

        @Doc("The most milliseconds for a move. By default it goes by the clock, and with none takes 1,000")
        @Range(min = 1, max = Limits.COMMAND_LINE_BUDGET_MS)
        @Nullable
        Integer budgetMs) {

    private static final int DEFAULT_BUDGET_MS = 1_000;

    /** The least of what the flag, the clock and the cap allow. With neither of the first two, a level is not hurried. */
    int millisFor(OptionalLong allowance, int capMillis) {
        int byDefault = allowance.isEmpty() && level == null ? DEFAULT_BUDGET_MS : capMillis;
        int asked = Math.min(capMillis, requireNonNullElse(budgetMs, byDefault));
        return (int) Math.max(1, Math.min(asked, allowance.orElse(asked)));
    }

    Evaluation think(Position position, int millis) {
        Budget budget = Budget.ofMillis(millis);
        return level == null
                ? Engine.evaluate(position, budget, false)
                : Engine.evaluate(position, Level.of(level), requireNonNullElse(seed, 0L), budget, false);
    }
}
