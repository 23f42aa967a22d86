package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.reversi.Color;
import games.referee.reversi.notation.Diagram;
import games.referee.reversi.retro.Reconstruction;
import games.referee.time.Deadline;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReconstructRequest(
        @Doc(Boards.DOC) @Input OneOrMany board,

        @Doc("Who places the next disc; without it, either side") @Nullable
        Color toMove,

        @Doc("Whether the game may have passes, by default true") @Nullable
        Boolean allowPasses,

        @Doc("How many milliseconds to search, by default 1,000") @Range(min = 1, max = Limits.MAX_BUDGET_MS) @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName) {

    private static final int DEFAULT_BUDGET_MS = 1_000;

    public ReconstructAnswer answer(Work work) {
        Deadline deadline = work.deadline(budgetMs, DEFAULT_BUDGET_MS);
        PuzzleInput input = board instanceof OneOrMany.One one ? PuzzleInput.read(one.text(), "board") : null;
        Names names = Names.of(input == null ? blackName : input.blackNameBeside(blackName), whiteName);
        Diagram diagram = Boards.read(input == null ? board : new OneOrMany.One(input.rest()), toMove, "board");
        return ReconstructAnswer.of(
                Reconstruction.of(diagram.board(), diagram.toMove(), requireNonNullElse(allowPasses, true), deadline),
                names);
    }
}
