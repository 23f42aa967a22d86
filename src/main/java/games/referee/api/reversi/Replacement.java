package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.WrittenGame;
import org.jspecify.annotations.Nullable;

/** A correction to one game of a file, which keeps its other facts. */
public record Replacement(
        @Doc("The game's place in the whole input, from 1") @Range(min = 1)
        int index,

        @Doc("Its moves, in any text format or as an array of squares") @Nullable
        OneOrMany moves,

        @Doc("Its result, as in 37-27, or * for none") @Nullable
        String result) {

    /** Refuses what is wrong with the correction itself. Whether the game is then sound is for the rules to say. */
    WrittenGame applyTo(WrittenGame game, String path) {
        if (moves == null && result == null) {
            throw ProblemCode.MISSING_FIELD.refusal(
                    path + ".moves", name -> name.of(path) + " has only an index; give it moves, result or both.");
        }
        WrittenGame moved = moves == null ? game : withMoves(game, moves, path + ".moves");
        return result == null ? moved : GivenResult.applyTo(moved, result, path + ".result");
    }

    /** A result that stands after the new moves is not dropped. */
    private static WrittenGame withMoves(WrittenGame game, OneOrMany moves, String field) {
        try {
            WrittenGame given =
                    moves.<Entry>read(GameFile::readOne, GameFile::readOne).game();
            WrittenGame stated = given.recorded() == null ? game : game.withResultOf(given);
            return stated.withMovesOf(given);
        } catch (UnreadableException | TooLargeException e) {
            throw ProblemCode.UNREADABLE.refusal(field, name -> name.of(field) + " cannot be read. " + e.getMessage());
        }
    }
}
