package games.referee.api;

import games.referee.api.json.RecordShape;
import games.referee.reversi.retro.Deadline;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One row of {@link Operations}.
 *
 * @param handler gets the request, and the deadline that it shares with the rest of its batch
 * @param example a request that works, as JSON
 * @param rawBody what a body that is not JSON means, if anything
 */
public record Operation<Q extends Record, A extends Record>(
        Judge judge,
        String name,
        String summary,
        RecordShape<Q> request,
        RecordShape<A> answer,
        BiFunction<Q, Deadline, A> handler,
        String example,
        @Nullable RawBody<A> rawBody,
        Set<Trait> traits) {

    public enum Trait {
        /** A direct invoke without {@code op} means this operation. */
        DEFAULT,
        /** It also answers {@code GET}. */
        GET,
        /** It can take long enough to stall an event loop. */
        LONG
    }

    public String route() {
        return "/v1/" + judge.functionName() + "/" + name;
    }

    public List<String> methods() {
        return is(Trait.GET) ? List.of("GET", "POST") : List.of("POST");
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
