package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Setup;
import org.jspecify.annotations.Nullable;

/**
 * A game in a request, read but not yet played.
 *
 * @param start from the record or from the request's own fields
 * @param puzzleName who played black, if the text is the puzzle's input
 */
record GivenGame(Entry entry, Setup start, @Nullable String puzzleName) {

    static GivenGame read(@Nullable OneOrMany moves, Hints hints, @Nullable OneOrMany board, @Nullable Color toMove) {
        try {
            if (moves instanceof OneOrMany.Many many) {
                return of(GameFile.readOne(many.texts()), board, toMove);
            }
            PuzzleInput input = PuzzleInput.splitOffRival(moves instanceof OneOrMany.One one ? one.text() : "");
            Entry entry = GameFile.readOne(input.rest(), hints);
            if (input.blackName() != null && entry.game().start() == null) {
                // Without a board, the name is only a word before the moves, such as a player's in a table.
                input = new PuzzleInput(null, ((OneOrMany.One) requireNonNull(moves)).text());
                entry = GameFile.readOne(input.rest(), hints);
            }
            return new GivenGame(entry, startOf(entry.game().start(), board, toMove), input.blackName());
        } catch (UnreadableException | TooLargeException e) {
            throw Faults.refusal(e, "moves");
        }
    }

    /** One out of a file. */
    static GivenGame of(Entry entry, @Nullable OneOrMany board, @Nullable Color toMove) {
        return new GivenGame(entry, startOf(entry.game().start(), board, toMove), null);
    }

    private static Setup startOf(@Nullable Setup recorded, @Nullable OneOrMany board, @Nullable Color toMove) {
        Setup given = board == null ? null : Boards.read(board, toMove, "board");
        if (recorded == null && given == null && toMove != null) {
            throw ProblemCode.MISSING_FIELD.refusal(
                    "board",
                    name -> name.of("toMove") + " says who is due on " + name.of("board")
                            + ", which is missing; give both or neither.");
        } else if (recorded == null) {
            return requireNonNullElse(given, new Setup(Board.START, Color.BLACK));
        }
        Color side = given == null ? toMove : given.toMove();
        boolean otherSide = side != null && recorded.toMove() == side.opponent();
        if (otherSide || (given != null && !given.board().equals(recorded.board()))) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    given == null ? "toMove" : "board",
                    name -> "The record has a start of its own, and " + name.of("board") + " and " + name.of("toMove")
                            + " give another; leave them out.");
        }
        return side == null ? recorded : new Setup(recorded.board(), side);
    }
}
