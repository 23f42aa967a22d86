package games.referee.api.core;

import games.referee.api.core.field.Binary;

/** How an operation takes the command line's files as one input, and prints its one answer. */
public interface Joiner<Q, A> {

    interface Joint<A> {
        /** Throws a refusal for a file that cannot be read. */
        void add(String name, Binary file);

        A answer();
    }

    /** The {@code flags} are a request that has the caller's options and an empty input. */
    Joint<A> start(Q flags, Work work);

    Answer print(Q flags, A answer);
}
