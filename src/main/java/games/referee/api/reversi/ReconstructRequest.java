package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.field.Doc;
import games.referee.api.field.OneOrMany;
import games.referee.api.field.Option;
import games.referee.api.field.Range;
import games.referee.reversi.Color;
import games.referee.reversi.notation.Diagram;
import games.referee.reversi.retro.Deadline;
import games.referee.reversi.retro.Reconstruction;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReconstructRequest(
        @Doc(Boards.DOC) OneOrMany board,

        @Doc("Who places the next disc; without it, either side") @Option @Nullable
        Color toMove,

        @Doc("Whether the game may have passes, by default true") @Option @Nullable
        Boolean allowPasses,

        @Doc("How many milliseconds to search, by default 1,000") @Range(min = 1, max = MAX_BUDGET_MS) @Option @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Option @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Option @Nullable String whiteName) {

    /** For one request, and for all the items of a batch together. */
    public static final int MAX_BUDGET_MS = 10_000;

    private static final int DEFAULT_BUDGET_MS = 1_000;

    public ReconstructAnswer answer(Deadline ofBatch) {
        Deadline deadline = Deadline.inMillis(requireNonNullElse(budgetMs, DEFAULT_BUDGET_MS))
                .orEarlier(ofBatch);
        Names names = Names.of(blackName, whiteName);
        Diagram diagram = Boards.read(board, toMove, "board");
        return ReconstructAnswer.of(
                Reconstruction.of(diagram.board(), diagram.toMove(), requireNonNullElse(allowPasses, true), deadline),
                names);
    }
}
