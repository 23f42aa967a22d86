package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.LastMove;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.Turn;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Setup;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(these = "board", orThese = "input", ifMissing = "{field} is missing; it must be eight rows of ., b and w.")
public record TurnRequest(
        @Doc(Boards.DOC) @Input @Nullable OneOrMany board,

        @Doc("The puzzle's own input, in place of board: oda or yukiko, who played black, then the rows")
        @Input
        @Nullable
        String input,

        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @CommandLineOnly @Nullable Columns columns,

        @Doc("The side that is due; without it, the disc count decides") @Nullable
        Color toMove,

        @Doc("The square that was played last, which settles the turn") @Nullable
        Square lastMove,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameRequest<PositionAnswer> {

    public PositionAnswer answer() {
        if (input == null) {
            return judge(requireNonNull(board), "board", blackName);
        }
        PuzzleInput parts = PuzzleInput.read(input, "input");
        return judge(new OneOrMany.One(parts.rest()), "input", parts.blackNameBeside(blackName));
    }

    /** At the end of the game. */
    @Override
    public PositionAnswer answer(Entry entry, Work work) {
        if (lastMove != null) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "lastMove", name -> name.of("lastMove") + " is for a board, and a game has its own; leave it out.");
        }
        PlayedGame played = PlayedGame.of(GivenGame.of(entry, null, toMove), blackName, whiteName);
        return PositionAnswer.of(played.turn(), played.game().start().board(), played.names());
    }

    private PositionAnswer judge(OneOrMany text, String field, @Nullable String black) {
        Setup diagram = Boards.read(text, toMove, field);
        Occupancy.refute(diagram.board().occupied()).ifPresent(reason -> {
            throw ProblemCode.IMPOSSIBLE_BOARD.refusal(field, reason);
        });
        Turn turn = lastMove == null ? Turn.on(diagram.board(), diagram.toMove()) : after(lastMove, diagram);
        return PositionAnswer.of(turn, diagram.board(), Names.of(black, whiteName));
    }

    private static Turn after(Square lastMove, Setup diagram) {
        LastMove.refute(diagram.board(), lastMove).ifPresent(reason -> {
            throw ProblemCode.IMPOSSIBLE_BOARD.refusal("lastMove", reason);
        });
        Turn turn = Turn.afterMoveOn(diagram.board(), lastMove);
        Color given = diagram.toMove();
        if (given != null
                && !new Position(diagram.board(), given)
                        .toMove()
                        .equals(turn.position().toMove())) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "lastMove",
                    "The disc on " + lastMove + " is " + given + ", so " + given
                            + " cannot be the one to move; give one of the two.");
        }
        return turn;
    }
}
