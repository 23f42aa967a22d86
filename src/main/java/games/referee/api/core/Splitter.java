package games.referee.api.core;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How an operation takes a raw body that may hold many requests. Its {@code flags} are a request that has the
 * caller's options and an empty input.
 */
public interface Splitter<Q, A> {

    interface Sink<A> {
        /** An item that is already read. */
        void item(Item.Place place, List<String> players, @Nullable Record subject, Function<Work, A> answer);

        /** An item that is a raw body of its own. */
        void body(Item.Place place, List<String> players, @Nullable Record subject, byte[] body);

        /** An item that takes a number, and that the operation has nothing to say about. */
        void passOver(Item.Place place, List<String> players, @Nullable Record subject);

        /** Text that belongs to no item. */
        void skip(Listener.Remark remark);
    }

    /** False for whatever the operation answers or refuses as one request. */
    boolean holdsMany(Q flags, byte[] body);

    /** Hands over the items in turn, or the body itself if it is one. */
    void split(Q flags, byte[] body, Limits limits, Sink<A> sink);
}
