package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.GameRecord;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Position;
import games.referee.reversi.notation.Diagram;
import games.referee.reversi.notation.Format;
import games.referee.reversi.notation.Transcript;
import games.referee.reversi.notation.UnreadableException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record ReplayRequest(
        @Doc("One game as a transcript, PGN or GGF, or an array of squares") @Input @Nullable
        OneOrMany moves,

        @Doc("Another start, with toMove. " + Boards.DOC) @Input @Nullable
        OneOrMany board,

        @Doc("The side that is due on board") @Nullable Color toMove,

        @Doc("Whether to answer with the board after each move") @Nullable
        Boolean includeSteps,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName) {

    public ReplayAnswer answer() {
        Names names = Names.of(blackName, whiteName);
        try {
            GameRecord written =
                    requireNonNullElse(moves, new OneOrMany.One("")).read(Format::readOne, Transcript::readMoves);
            Game game = Game.replay(start(written.start()), written.moves());
            return ReplayAnswer.of(game, names, requireNonNullElse(includeSteps, false));
        } catch (UnreadableException e) {
            throw ProblemCode.UNREADABLE.refusal("moves", e.detail());
        } catch (IllegalMoveException e) {
            throw IllegalMoves.refusal(e, "moves");
        }
    }

    private Position start(@Nullable Position recorded) {
        Optional<Position> given = givenStart();
        if (recorded != null && !given.orElse(recorded).equals(recorded)) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "board", "The record has a start of its own, and board and toMove give another; leave them out.");
        }
        return given.orElse(requireNonNullElse(recorded, Position.START));
    }

    private Optional<Position> givenStart() {
        if (board == null) {
            if (toMove != null) {
                throw ProblemCode.MISSING_FIELD.refusal(
                        "board", "toMove says who is due on board, which is missing; give both or neither.");
            }
            return Optional.empty();
        }
        Diagram diagram = Boards.read(board, toMove, "board");
        Color due = diagram.toMove();
        if (due == null) {
            throw ProblemCode.MISSING_FIELD.refusal(
                    "toMove", "toMove is missing; with board it must be black or white, the side that is due there.");
        }
        return Optional.of(new Position(diagram.board(), due));
    }
}
