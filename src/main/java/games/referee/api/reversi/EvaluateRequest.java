package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.reversi.Color;
import games.referee.reversi.engine.Budget;
import games.referee.reversi.engine.Engine;
import games.referee.reversi.engine.Evaluation;
import games.referee.reversi.engine.Level;
import games.referee.reversi.notation.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record EvaluateRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(Upload.FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(BOARD_DOC) @Input @Nullable OneOrMany board,
        @Doc(TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("From 1, for a child, to 10. Without it, as strong as the budget allows")
        @Range(min = 1, max = Level.STRONGEST)
        @Nullable
        Integer level,

        @Doc("Varies a level's choice among moves that are nearly as good; by default 0") @Nullable
        Long seed,

        @Doc("Whether to answer with a margin for every legal move") @Nullable
        Boolean includeAlternatives,

        @Doc("How many milliseconds to search, by default 1,000") @Range(min = 1, max = Limits.MAX_BUDGET_MS) @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields {

    private static final int DEFAULT_BUDGET_MS = 1_000;

    public EvaluateAnswer answer(Work work) {
        Budget budget =
                new Budget(requireNonNullElse(budgetMs, DEFAULT_BUDGET_MS), work.deadline(budgetMs, DEFAULT_BUDGET_MS));
        PlayedGame played = PlayedGame.of(this);
        boolean alternatives = requireNonNullElse(includeAlternatives, false);
        Evaluation evaluation = level == null
                ? Engine.evaluate(played.game().end(), budget, alternatives)
                : Engine.evaluate(
                        played.game().end(), Level.of(level), requireNonNullElse(seed, 0L), budget, alternatives);
        return EvaluateAnswer.of(played, evaluation, alternatives);
    }
}
