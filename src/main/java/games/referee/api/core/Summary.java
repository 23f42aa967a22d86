package games.referee.api.core;

import org.jspecify.annotations.Nullable;

/** A table that sums up many items, without keeping them. */
public interface Summary<A> {
    /**
     * Takes an item in its turn.
     *
     * @param subject what the operation has read of it, if anything
     * @param answer null if it was refused or passed over
     */
    void add(String file, @Nullable Record subject, @Nullable A answer);

    /** Empty if there is nothing in it. */
    String table();
}
