package games.referee.api.reversi;

import games.referee.api.core.Work;
import games.referee.reversi.notation.Entry;

/** A request that can also be put to a game out of a file of many, in place of its own input. */
interface GameRequest<A> extends FileFields {
    A answer(Entry entry, Work work);

    /** Refuses a request that cannot be put to many games one by one. */
    default void checkThatItSuitsEachGame() {}
}
