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
import games.referee.reversi.Basis;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Setup;
import games.referee.reversi.retro.Reconstruction;
import games.referee.reversi.retro.Verdict;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReconstructRequest(
        @Doc(Boards.DOC) @Input OneOrMany board,
        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @CommandLineOnly @Nullable Columns columns,

        @Doc("Who places the next disc; without it, either side") @Nullable
        Color toMove,

        @Doc("Whether the game may have passes, by default true") @Nullable
        Boolean allowPasses,

        @Doc("How many milliseconds to search, by default 1,000")
        @Range(min = 1, max = Limits.MAX_BUDGET_MS, commandLineMax = Limits.COMMAND_LINE_BUDGET_MS)
        @Nullable
        Integer budgetMs,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameRequest<ReconstructAnswer> {

    private static final int DEFAULT_BUDGET_MS = 1_000;

    public ReconstructAnswer answer(Work work) {

        PuzzleInput input = board instanceof OneOrMany.One one ? PuzzleInput.read(one.text(), "board") : null;
        Names names = Names.of(input == null ? blackName : input.blackNameBeside(blackName), whiteName);
        Setup diagram = Boards.read(input == null ? board : new OneOrMany.One(input.rest()), toMove, "board");
        return answer(diagram, names, work);
    }

    /** For the board at the end of the game. */
    @Override
    public ReconstructAnswer answer(Entry entry, Work work) {
        PlayedGame played = PlayedGame.of(GivenGame.of(entry, null, toMove), blackName, whiteName);
        Position end = played.game().end();
        Color known =
                played.turn().basis() == Basis.DISC_COUNT ? null : end.toMove().orElse(null);
        return answer(new Setup(end.board(), known), played.names(), work);
    }

    private ReconstructAnswer answer(Setup diagram, Names names, Work work) {
        SearchTime.Share time = work.time().take(requireNonNullElse(budgetMs, DEFAULT_BUDGET_MS));
        Reconstruction.Finding finding = Reconstruction.of(
                diagram.board(), diagram.toMove(), requireNonNullElse(allowPasses, true), time.deadline());
        boolean leftOpen =
                finding.verdict() instanceof Verdict.Unknown || finding.otherSide() instanceof Verdict.Unknown;
        return ReconstructAnswer.of(
                finding, names, leftOpen && time.shortened() && time.deadline().hasPassed());
    }
}
