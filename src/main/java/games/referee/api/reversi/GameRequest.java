package games.referee.api.reversi;

import games.referee.api.core.Work;
import games.referee.reversi.notation.Entry;

/** A request that can also be put to a game out of a file of many, in place of its own input. */
interface GameRequest<A> extends FileFields {
    A answer(Entry entry, Work work);

    /** Whether it has anything to do for a game without moves. */
    default boolean takesResultsAlone() {
        return false;
    }
}
