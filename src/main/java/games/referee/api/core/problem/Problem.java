package games.referee.api.core.problem;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record Problem(
        @Doc("A short name for the code") String title,
        @Doc("The HTTP status") int status,

        @Doc("What was found, where, and what would be accepted")
        String detail,

        @Doc("Stable: programs may depend on it") ProblemCode code,

        @Doc("The field at fault, where there is one") @Nullable
        String field,

        @Inline @Nullable IllegalMove illegalMove) {

    public Problem withField(@Nullable String other) {
        return new Problem(title, status, detail, code, other, illegalMove);
    }

    public Problem with(IllegalMove move) {
        return new Problem(title, status, detail, code, field, move);
    }

    Problem withAdvice(String sentence) {
        return new Problem(title, status, detail + " " + sentence, code, field, illegalMove);
    }
}
