package games.referee.api.core.json;

import static java.util.stream.Collectors.joining;

import games.referee.api.core.field.Either;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.api.core.problem.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The rule that an {@link Either} states. */
public record Alternatives(List<String> these, List<String> orThese, String ifMissing) {
    private static final Pattern FIELD = Pattern.compile("\\{(.+?)}");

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
                name -> "Give either " + listed(these, prefix, name) + or + listed(orThese, prefix, name)
                        + ", but not both.");
    }

    private static String listed(List<String> fields, String prefix, Spelling name) {
        return fields.stream().map(field -> name.of(prefix + field)).collect(joining(" and "));
    }

    private Refusal missing(String path, Door door) {
        String detail = ifMissing.replace("{body}", door.nameOfBody()).replace("{field}", "{" + path + "}");
        return ProblemCode.MISSING_FIELD.refusal(
                path, name -> FIELD.matcher(detail).replaceAll(field -> name.of(field.group(1))));
    }
}
