package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.SearchTime;
import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.api.core.problem.Door;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.engine.Engine;
import games.referee.reversi.engine.Evaluation;
import games.referee.reversi.engine.Level;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record EvaluateRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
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

        @Doc("How many milliseconds to search, by default 1,000")
        @Range(min = 1, max = Limits.MAX_BUDGET_MS, commandLineMax = Limits.COMMAND_LINE_BUDGET_MS)
        @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields, GameRequest<EvaluateAnswer> {

    private static final int DEFAULT_BUDGET_MS = 1_000;

    public EvaluateAnswer answer(Work work) {
        return answer(PlayedGame.of(this), work);
    }

    @Override
    public EvaluateAnswer answer(Entry entry, Work work) {
        return answer(PlayedGame.of(this, entry), work);
    }

    private EvaluateAnswer answer(PlayedGame played, Work work) {
        // Nobody waits for the next move there, and a level's answer must not depend on how many jobs share a core.
        boolean unhurried = level != null && work.door() == Door.COMMAND_LINE;
        SearchTime.Share time = work.time()
                .take(requireNonNullElse(budgetMs, unhurried ? work.limits().maxBudgetMs() : DEFAULT_BUDGET_MS));
        Position position = played.game().end();
        boolean alternatives = requireNonNullElse(includeAlternatives, false);
        Evaluation evaluation = level == null
                ? Engine.evaluate(position, Searches.budgetOf(time), alternatives)
                : Engine.evaluate(
                        position, Level.of(level), requireNonNullElse(seed, 0L), Searches.budgetOf(time), alternatives);
        return EvaluateAnswer.of(
                played, evaluation, alternatives, Searches.isCutShort(evaluation.stopped(), time, level));
    }
}
