package games.referee.api.core.problem;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {Problem.class, Problem.Headers.class})
public record Problem(
        @Doc("A short name for the code") String title,
        @Doc("The HTTP status") int status,

        @Doc("What was found, where, and what would be accepted")
        String detail,

        @Doc("Stable: programs may depend on it") ProblemCode code,

        @Doc("The field at fault, where there is one") @Nullable
        String field,

        @Inline @Nullable IllegalMove illegalMove,
        @Inline @Nullable Headers headers) {

    public record Headers(
            @Doc("Where columns has to be given: the headers to choose from")
            List<String> headers) {}

    public Problem withField(@Nullable String other) {
        return new Problem(title, status, detail, code, other, illegalMove, headers);
    }

    public Problem with(IllegalMove move) {
        return new Problem(title, status, detail, code, field, move, headers);
    }

    public Problem withHeaders(List<String> names) {
        return new Problem(
                title, status, detail, code, field, illegalMove, names.isEmpty() ? null : new Headers(names));
    }

    Problem withAdvice(String sentence) {
        return new Problem(title, status, detail + " " + sentence, code, field, illegalMove, headers);
    }
}
