package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.reversi.Color;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReplayRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc(BOARD_DOC) @Input @Nullable OneOrMany board,
        @Doc(TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("Whether to answer with the board after each move") @Nullable
        Boolean includeSteps,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields, GameRequest<ReplayAnswer> {

    public ReplayAnswer answer() {
        return ReplayAnswer.of(PlayedGame.of(this), requireNonNullElse(includeSteps, false));
    }

    @Override
    public ReplayAnswer answer(Entry entry, Work work) {
        return ReplayAnswer.of(PlayedGame.of(this, entry), requireNonNullElse(includeSteps, false));
    }
}
