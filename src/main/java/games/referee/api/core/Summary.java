package games.referee.api.core;

import org.jspecify.annotations.Nullable;

/** A table that sums up many items, without keeping them. */
public interface Summary<A> {

    interface Starter<A> {
        /** With a name, the table is about that player alone. */
        Summary<A> start(@Nullable String player);
    }

    /**
     * Takes an item in its turn.
     *
     * @param index by which {@code --games} chooses it
     * @param subject what the operation has read of it, if anything
     * @param answer null if it was refused or passed over
     */
    void add(String file, int index, @Nullable Record subject, @Nullable A answer);

    /** Empty if there is nothing in it. */
    String table();
}
