package games.referee.api.reversi;

import games.referee.api.core.field.OneOrMany;
import games.referee.reversi.Color;
import org.jspecify.annotations.Nullable;

/** The fields by which a request gives a game. Each such request has them as its own components. */
interface GameFields extends FileFields {
    String MOVES_DOC = "One game in any text format, a board, or an array of squares";
    String BOARD_DOC = "Another start. " + Boards.DOC;
    String TO_MOVE_DOC = "The side that is due at the start; without it, the disc count decides";

    @Nullable
    OneOrMany moves();

    @Nullable
    OneOrMany board();

    @Nullable
    Color toMove();

    @Nullable
    String blackName();

    @Nullable
    String whiteName();
}
