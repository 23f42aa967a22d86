package games.referee.api.core;

import static java.util.stream.Collectors.joining;

import games.referee.api.core.json.Codecs;
import games.referee.api.core.problem.ProblemCode;
import games.referee.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One function: its name in routes, at the command line and in Lambda, and its operations. */
public record OperationList(String name, String summary, List<Operation<?, ?>> operations) {

    public static OperationList of(String name, String summary, Codecs codecs, Operation.Builder<?, ?>... entries) {
        return new OperationList(
                name,
                summary,
                Stream.of(entries)
                        .<Operation<?, ?>>map(entry -> entry.build(codecs))
                        .toList());
    }

    /** One for each operation, and then the one for a batch of any. */
    public List<Route> routes() {
        return Stream.concat(
                        operations.stream().map(operation -> new Route(this, operation)), Stream.of(anyOperation()))
                .toList();
    }

    /** The route whose requests name their own operation, as those of a direct invoke do. */
    public Route anyOperation() {
        return new Route(this, null);
    }

    /** The operation of this name, or without one the puzzle. */
    public Operation<?, ?> named(@Nullable String op) {
        for (Operation<?, ?> operation : operations) {
            if (op == null
                    ? operation.is(Operation.Trait.PUZZLE)
                    : operation.name().equals(op)) {
                return operation;
            }
        }
        throw ProblemCode.UNKNOWN_OPERATION.refusal(
                "op",
                name + " has no operation " + Text.quote(String.valueOf(op)) + "; it has "
                        + operations.stream().map(Operation::name).collect(joining(", ")) + ".");
    }
}
