package games.referee.api.core.problem;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public enum ProblemCode {
    MALFORMED_JSON(400, "Malformed JSON"),
    UNKNOWN_FIELD(400, "Unknown field"),
    MISSING_FIELD(400, "Missing field"),
    INVALID_FIELD(400, "Invalid field"),
    UNKNOWN_OPERATION(404, "Unknown operation"),
    METHOD_NOT_ALLOWED(405, "Method not allowed"),
    TIMEOUT(408, "Timeout"),
    TOO_LARGE(413, "Too large"),
    UNKNOWN_GESTURE(422, "Unknown gesture"),
    MATCH_ALREADY_DECIDED(422, "Match already decided"),
    UNREADABLE(422, "Unreadable"),
    IMPOSSIBLE_BOARD(422, "Impossible board"),
    ILLEGAL_MOVE(422, "Illegal move"),
    INTERNAL(500, "Internal error"),
    BUSY(503, "Busy");

    private final int status;
    private final String title;

    ProblemCode(int status, String title) {
        this.status = status;
        this.title = title;
    }

    public Problem problem(@Nullable String field, String detail) {
        return new Problem(title, status, detail, this, field, null, null);
    }

    public Refusal refusal(String detail) {
        return refusal(null, detail);
    }

    public Refusal refusal(@Nullable String field, String detail) {
        return refusal(field, name -> detail);
    }

    /** With a detail that names fields. */
    public Refusal refusal(@Nullable String field, Function<Spelling, String> detail) {
        return new Refusal(detail.andThen(spelled -> problem(field, spelled)));
    }
}
