package games.referee.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.Operation;
import games.referee.api.core.Route;
import games.referee.api.core.SeriesFlags;
import games.referee.api.core.json.Field;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.problem.Door;
import games.referee.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What follows {@code referee <function> <op>}.
 *
 * @param options by the name of their field
 * @param series the flags that are no fields of a request
 * @param files {@code -} is standard input
 */
record Arguments(Map<String, String> options, SeriesFlags series, List<String> files, boolean json, boolean help) {

    private static final String FORMAT = "to";

    static Arguments parse(Route route, List<String> words) {
        Map<String, Field> flags = flagsOf(route);
        Map<String, String> options = new LinkedHashMap<>();
        List<String> files = new ArrayList<>();
        boolean json = false;
        for (Deque<String> rest = new ArrayDeque<>(words); !rest.isEmpty(); ) {
            String word = rest.pop();
            if (asksForHelp(word)) {
                return new Arguments(Map.of(), SeriesFlags.of(Map.of()), List.of(), false, true);
            } else if (word.equals("--")) {
                files.addAll(rest);
                rest.clear();
            } else if (word.equals("--json")) {
                json = true;
            } else if (word.equals(Source.STANDARD_INPUT) || !word.startsWith("-")) {
                files.add(word);
            } else {
                readFlag(word, rest, flags, options, List.of("--json", "--help"));
            }
        }
        if (files.size() > 1 && !route.takesSeveralFiles()) {
            throw new UsageException(route.name() + " takes one file, but found " + Text.quote(files.get(0)) + " and "
                    + Text.quote(files.get(1)) + ". Other values go after their flags; --help lists them.");
        } else if (route.joins() && Set.copyOf(files).size() < files.size()) {
            throw new UsageException("A file is named twice, and its games would count twice.");
        }
        // A switch asks for more than a report has room for.
        boolean asksForMore = route.is(Operation.Trait.REPORT)
                && flags.values().stream()
                        .anyMatch(field -> isSwitch(field) && "true".equalsIgnoreCase(options.get(field.name())));
        SeriesFlags series = takeSeriesFlags(route, options);
        boolean lines = Boolean.TRUE.equals(series.lines());
        if (files.isEmpty() && (lines || needsBody(route, options))) {
            files.add(Source.STANDARD_INPUT);
        }
        if (lines) {
            checkDialogue(files, series);
        }
        if (Boolean.TRUE.equals(series.summary()) && (json || options.containsKey(FORMAT))) {
            throw new UsageException("--summary prints a table in place of what " + (json ? "--json" : "--to")
                    + " would; give one of the two.");
        }
        return new Arguments(options, series, files, json || asksForMore, false);
    }

    /** For a command that takes flags and nothing else. */
    static <R extends Record> R flagsAlone(String command, RecordShape<R> shape, List<String> words) {
        Map<String, Field> flags = new LinkedHashMap<>();
        shape.fields().forEach(field -> flags.put(flagOf(field.name()), field));
        Map<String, String> options = new LinkedHashMap<>();
        for (Deque<String> rest = new ArrayDeque<>(words); !rest.isEmpty(); ) {
            String word = rest.pop();
            if (!word.startsWith("-")) {
                throw new UsageException(
                        command + " takes only flags, but found " + Text.quote(word) + "; --help lists them.");
            }
            readFlag(word, rest, flags, options, List.of("--help"));
        }
        return UsageException.ifRefused(
                () -> shape.bind(JsonNodeFactory.instance.objectNode(), options, Door.COMMAND_LINE));
    }

    boolean lines() {
        return Boolean.TRUE.equals(series.lines());
    }

    boolean summarises() {
        return Boolean.TRUE.equals(series.summary());
    }

    /** Whether the games are printed as one file. */
    boolean writes(Route route) {
        return route.is(Operation.Trait.WRITES) && options.containsKey(FORMAT) && !json;
    }

    /** Whether the input is to be taken as many items, however few it has. */
    boolean asksForASeries(Route route) {
        return route.splits()
                && (files.size() > 1
                        || series.games() != null
                        || series.player() != null
                        || summarises()
                        || writes(route));
    }

    static boolean asksForHelp(String word) {
        return word.equals("--help") || word.equals("-h");
    }

    static String flagOf(String field) {
        return Door.COMMAND_LINE.nameOf(field);
    }

    static Map<String, Field> flagsOf(Route route) {
        Map<String, Field> flags = new LinkedHashMap<>();
        for (Operation<?, ?> operation : route.operations()) {
            operation.request().fields().forEach(field -> flags.putIfAbsent(flagOf(field.name()), field));
        }
        SeriesFlags.fieldsFor(route).forEach(field -> flags.put(flagOf(field.name()), field));
        return flags;
    }

    static boolean isSwitch(Field field) {
        return field.shape() instanceof Scalar scalar && scalar.kind() == Scalar.Kind.BOOLEAN;
    }

    private static void checkDialogue(List<String> files, SeriesFlags series) {
        if (!files.equals(List.of(Source.STANDARD_INPUT))) {
            throw new UsageException("--lines reads standard input and takes no FILE; put < before its name.");
        } else if (!series.equals(new SeriesFlags(null, null, null, null, true))) {
            throw new UsageException("--lines answers each line in its turn, so it does not go with"
                    + " --games, --player, --summary or --jobs, which are for a file of many.");
        }
    }

    private static SeriesFlags takeSeriesFlags(Route route, Map<String, String> options) {
        Map<String, String> own = new HashMap<>(options);
        own.keySet()
                .retainAll(
                        SeriesFlags.fieldsFor(route).stream().map(Field::name).toList());
        options.keySet().removeAll(own.keySet());
        return UsageException.ifRefused(() -> SeriesFlags.of(own));
    }

    private static void readFlag(
            String word,
            Deque<String> rest,
            Map<String, Field> flags,
            Map<String, String> options,
            List<String> otherFlags) {
        int equals = word.indexOf('=');
        String flag = equals < 0 ? word : word.substring(0, equals);
        Field field = flags.get(flag);
        if (field == null) {
            throw UsageException.unknown(
                    "flag",
                    flag,
                    Stream.concat(flags.keySet().stream(), otherFlags.stream()).toList());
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
            // Taken for a file, a "no" would leave the switch on. As its value, it is refused.
            return next != null && next.matches("(?i)true|false|yes|no") ? rest.pop() : "true";
        }
        // A value may start with dashes, as a board does, unless it is a flag itself.
        if (next == null || flags.containsKey(next) || next.equals("--json")) {
            throw new UsageException(
                    flag + " needs a value: " + field.commandLineShape().expectation() + ".");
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
