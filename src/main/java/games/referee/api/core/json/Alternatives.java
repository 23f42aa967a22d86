package games.referee.api.core.json;

import games.referee.api.core.field.Either;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import java.util.List;
import java.util.Set;

/** The rule that an {@link Either} states. */
public record Alternatives(List<String> these, List<String> orThese, String ifMissing) {

    static Alternatives of(Either either) {
        return new Alternatives(List.of(either.these()), List.of(either.orThese()), either.ifMissing());
    }

    void check(Set<String> given, Door door, String prefix) {
        boolean second = orThese.stream().anyMatch(given::contains);
        if (second && these.stream().anyMatch(given::contains)) {
            throw both(prefix);
        }
        for (String name : second ? orThese : these) {
            if (!given.contains(name)) {
                throw missing(prefix + name, door);
            }
        }
    }

    private Refusal both(String prefix) {
        String or = these.size() + orThese.size() > 2 ? ", or " : " or ";
        return ProblemCode.INVALID_FIELD.refusal(
                prefix + orThese.get(0),
                "Give either " + String.join(" and ", these) + or + String.join(" and ", orThese) + ", but not both.");
    }

    private Refusal missing(String path, Door door) {
        return ProblemCode.MISSING_FIELD.refusal(
                path, ifMissing.replace("{field}", path).replace("{body}", door.nameOfBody()));
    }
}
