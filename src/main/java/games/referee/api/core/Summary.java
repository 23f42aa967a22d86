package games.referee.api.core;

import org.jspecify.annotations.Nullable;

/** A table that sums up many items, without keeping them. */
public interface Summary<A> {

    interface Starter<A> {
        /** With a name, the table is about that player alone. */
        Summary<A> start(@Nullable String player);
    }

    /**
     * Takes each item in its turn, even one that is refused or passed over.
     *
     * @param subject what the operation has read of it, if anything
     */
    void count(String file, @Nullable Record subject);

    /** Takes the answer of an item that has one, with the index by which {@code --games} chooses it. */
    void add(int index, A answer);

    /** Empty if there is nothing in it. */
    String table();
}
