package games.referee.cli;

import games.referee.api.core.Operation;
import games.referee.api.core.Route;
import games.referee.api.core.json.Field;
import games.referee.api.core.json.Scalar;
import games.referee.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What follows {@code referee <function> <op>}.
 *
 * @param options by the name of their field
 * @param files {@code -} is standard input
 */
record Arguments(Map<String, String> options, List<String> files, boolean json, boolean help) {
    static final String STANDARD_INPUT = "-";

    static Arguments parse(Route route, List<String> words) {
        Map<String, Field> flags = flagsOf(route);
        Map<String, String> options = new LinkedHashMap<>();
        List<String> files = new ArrayList<>();
        boolean json = false;
        for (Deque<String> rest = new ArrayDeque<>(words); !rest.isEmpty(); ) {
            String word = rest.pop();
            if (asksForHelp(word)) {
                return new Arguments(Map.of(), List.of(), false, true);
            } else if (word.equals("--")) {
                files.addAll(rest);
                rest.clear();
            } else if (word.equals("--json")) {
                json = true;
            } else if (word.equals(STANDARD_INPUT) || !word.startsWith("-")) {
                files.add(word);
            } else {
                readFlag(word, rest, flags, options);
            }
        }
        if (files.size() > 1 && !route.is(Operation.Trait.REPORT)) {
            throw new UsageException(route.name() + " takes one file, but found " + Text.quote(files.get(0)) + " and "
                    + Text.quote(files.get(1)) + ". Other values go after their flags; --help lists them.");
        }
        if (files.isEmpty() && needsBody(route, options)) {
            files.add(STANDARD_INPUT);
        }
        // A switch asks for more than a report has room for.
        boolean asksForMore = route.is(Operation.Trait.REPORT)
                && flags.values().stream()
                        .anyMatch(field -> isSwitch(field) && "true".equalsIgnoreCase(options.get(field.name())));
        return new Arguments(options, files, json || asksForMore, false);
    }

    static boolean asksForHelp(String word) {
        return word.equals("--help") || word.equals("-h");
    }

    /** {@code budgetMs} is {@code --budget-ms}. */
    static String flagOf(String field) {
        StringBuilder flag = new StringBuilder("--");
        field.chars()
                .forEach(c -> flag.append(Character.isUpperCase(c) ? "-" : "").append((char) Character.toLowerCase(c)));
        return flag.toString();
    }

    static Map<String, Field> flagsOf(Route route) {
        Map<String, Field> flags = new LinkedHashMap<>();
        for (Operation<?, ?> operation : route.operations()) {
            operation.request().fields().forEach(field -> flags.putIfAbsent(flagOf(field.name()), field));
        }
        return flags;
    }

    static boolean isSwitch(Field field) {
        return field.shape() instanceof Scalar scalar && scalar.kind() == Scalar.Kind.BOOLEAN;
    }

    private static void readFlag(
            String word, Deque<String> rest, Map<String, Field> flags, Map<String, String> options) {
        int equals = word.indexOf('=');
        String flag = equals < 0 ? word : word.substring(0, equals);
        Field field = flags.get(flag);
        if (field == null) {
            throw UsageException.unknown(
                    "flag",
                    flag,
                    Stream.concat(flags.keySet().stream(), Stream.of("--json", "--help"))
                            .toList());
        }
        String value = equals < 0 ? takeValue(flag, field, rest, flags) : word.substring(equals + 1);
        String earlier = options.put(field.name(), value);
        if (earlier != null && !earlier.equals(value)) {
            throw new UsageException(flag + " has two values; give it once.");
        }
    }

    private static String takeValue(String flag, Field field, Deque<String> rest, Map<String, Field> flags) {
        String next = rest.peek();
        if (isSwitch(field)) {
            return "true".equalsIgnoreCase(next) || "false".equalsIgnoreCase(next) ? rest.pop() : "true";
        }
        // A value may start with dashes, as a board does, unless it is a flag itself.
        if (next == null || flags.containsKey(next) || next.equals("--json")) {
            throw new UsageException(flag + " needs a value: " + field.shape().expectation() + ".");
        }
        return rest.pop();
    }

    private static boolean needsBody(Route route, Map<String, String> options) {
        Operation<?, ?> operation = route.operation();
        if (operation == null) {
            return true;
        }
        List<Field> inputs =
                operation.request().fields().stream().filter(Field::input).toList();
        return !inputs.isEmpty() && inputs.stream().noneMatch(field -> options.containsKey(field.name()));
    }
}
