package games.referee.api.core;

import games.referee.api.core.problem.Door;
import java.util.Map;

/**
 * A body and its options on their way to a route.
 *
 * @param options from a query or from flags; they hold for every item of a batch
 */
public record Call(Door door, Route route, Map<String, String> options, Body body, Form form) {

    /** Which form of the answer the caller wants, where the operation has one that is not JSON. */
    public enum Form {
        /** JSON for JSON, and the plain form for a raw body. */
        AS_SENT,
        /** The file, however it was asked for. */
        FILE,
        JSON
    }
}
