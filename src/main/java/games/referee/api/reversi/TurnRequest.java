package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Turn;
import games.referee.reversi.notation.Diagram;
import games.referee.text.Text;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(these = "board", orThese = "input")
public record TurnRequest(
        @Doc(Boards.DOC) @Input @Nullable OneOrMany board,

        @Doc("The puzzle's own input, in place of board: oda or yukiko, who played black, then the rows")
        @Input
        @Nullable
        String input,

        @Doc("The side that is due; without it, the disc count decides") @Nullable
        Color toMove,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName) {

    public PositionAnswer answer() {
        if (input == null) {
            if (board == null) {
                throw ProblemCode.MISSING_FIELD.refusal(
                        "board", "board is missing; it must be eight rows of ., b and w.");
            }
            return judge(board, "board", blackName);
        }
        if (board != null) {
            throw ProblemCode.INVALID_FIELD.refusal("input", "Give either input or board, but not both.");
        }
        PuzzleInput parts = PuzzleInput.read(input, "input");
        return judge(new OneOrMany.One(parts.rest()), "input", parts.blackNameBeside(blackName));
    }

    private PositionAnswer judge(OneOrMany text, String field, @Nullable String black) {
        Diagram diagram = Boards.read(text, toMove, field);
        Occupancy.refute(diagram.board().occupied()).ifPresent(reason -> {
            throw ProblemCode.IMPOSSIBLE_BOARD.refusal(field, reason);
        });
        return PositionAnswer.of(Turn.on(diagram.board(), diagram.toMove()), Names.of(black, whiteName));
    }
}
