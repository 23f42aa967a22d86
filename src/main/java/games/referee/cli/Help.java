package games.referee.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import games.referee.api.core.Operation;
import games.referee.api.core.OperationList;
import games.referee.api.core.RawBody;
import games.referee.api.core.Route;
import games.referee.api.core.SeriesFlags;
import games.referee.api.core.json.Choice;
import games.referee.api.core.json.Field;
import games.referee.api.core.json.Json;
import games.referee.api.core.json.ListOf;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.json.WholeNumber;
import games.referee.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The text of {@code --help} at each level, from the table of operations. */
final class Help {
    private static final int WIDTH = 80;
    private static final int MARGIN = 24;

    private static final String MANY = """
            A file of many games, boards or requests gets a line of JSON for each.

            """;

    private Help() {}

    static String ofReferee() {
        String functions = Stream.of(Judge.values())
                .map(Judge::function)
                .map(function -> function.name() + ": " + function.summary() + "\n" + operationsOf(function) + "\n")
                .collect(joining());
        return "Usage: referee <function> <op> [--field value ...] [FILE]\n       referee serve [--port N]\n\n"
                + functions
                + ServeCommand.NAME + ": " + ServeCommand.SUMMARY + "\n\n" + """
                The body is FILE or standard input, unless a flag gives the input. The exit
                status is 0 for an answer, 1 for one with faults, and 2 for a refusal.
                Add --help after a function or an op for more, or ask for --version.

                """
                + exampleOf(Judge.RPSLS.function().routes().get(0));
    }

    static String of(OperationList function) {
        return "Usage: referee " + function.name() + " <op> [--field value ...] [FILE]\n\n" + function.summary() + "\n"
                + operationsOf(function) + "\nAdd --help after an op for its fields.\n\n"
                + exampleOf(function.routes().get(0));
    }

    static String of(Route route) {
        Operation<?, ?> operation = route.operation();
        List<Field> fields = operation == null ? List.of() : operation.request().fields();
        boolean takesBody = operation == null || fields.stream().anyMatch(Field::input);
        String files = route.takesSeveralFiles() ? " [FILE ...]" : takesBody ? " [FILE]" : "";
        return "Usage: " + commandOf(route) + " [--field value ...]" + files + "\n\n" + route.summary() + "\n\n"
                + (route.splits() ? MANY : "")
                + Stream.concat(fields.stream(), SeriesFlags.fieldsFor(route).stream())
                        .map(Help::rowOf)
                        .collect(joining())
                + row("--json", "Answer in JSON, and give a refusal as JSON on standard error")
                + "\n" + exampleOf(route);
    }

    /** For a command that is no operation. */
    static String of(String command, String summary, List<Field> flags, String example) {
        return "Usage: referee " + command + " [--field value ...]\n\n" + summary + "\n\n"
                + flags.stream().map(Help::rowOf).collect(joining())
                + "\nExample:\n  " + example + "\n";
    }

    /** By the name of each command that a function has. */
    static Map<String, String> summariesOf(OperationList function) {
        Map<String, String> summaries = new LinkedHashMap<>();
        function.routes().forEach(route -> summaries.put(route.name(), route.summary()));
        if (function.name().equals(Judge.REVERSI.functionName())) {
            summaries.put(GtpCommand.NAME, GtpCommand.SUMMARY);
        }
        return summaries;
    }

    private static String operationsOf(OperationList function) {
        return summariesOf(function).entrySet().stream()
                .map(command -> row(command.getKey(), command.getValue()))
                .collect(joining());
    }

    private static String rowOf(Field field) {
        String flag = Arguments.flagOf(field.name());
        if (Arguments.isSwitch(field)) {
            return row(flag + " [false]", field.meaning());
        } else if (field.shape() instanceof Choice choice) {
            return row(flag + " " + String.join("|", choice.names()), field.meaning());
        } else if (field.shape() instanceof ListOf list) {
            return row(flag + (list.item() instanceof RecordShape<?> ? " JSON" : " A,B,C"), field.meaning());
        }
        return row(flag + (field.shape() instanceof WholeNumber ? " N" : " TEXT"), field.meaning());
    }

    private static String exampleOf(Route route) {
        Operation<?, ?> operation = route.operation();
        if (operation == null) {
            return "Example:\n  echo '" + route.example() + "' | " + commandOf(route) + "\n";
        }
        StringBuilder flags = new StringBuilder();
        Json.parse(operation.example())
                .properties()
                .forEach(field -> flags.append(' ')
                        .append(Arguments.flagOf(field.getKey()))
                        .append(' ')
                        .append(quoted(field.getValue())));
        RawBody raw = operation.rawBody();
        String piped = raw == null || !operation.is(Operation.Trait.PUZZLE)
                ? ""
                : "  echo '" + raw.example() + "' | " + commandOf(route) + "\n";
        return "Example:\n" + piped + "  " + commandOf(route) + flags + "\n";
    }

    private static String quoted(JsonNode value) {
        String text = value.isValueNode() ? value.asText() : value.toString();
        if (value.isArray() && value.get(0).isTextual()) {
            text = value.valueStream().map(JsonNode::asText).collect(joining(","));
        }
        return text.matches("[\\w./,-]+") ? text : "'" + text + "'";
    }

    private static String commandOf(Route route) {
        return "referee " + route.function().name() + " " + route.name();
    }

    /** A term, and its meaning wrapped beside it. */
    private static String row(String term, String meaning) {
        StringBuilder row = new StringBuilder("  " + term);
        int column = row.length();
        boolean first = true;
        for (String word : Text.words(meaning, Integer.MAX_VALUE)) {
            if (first ? column >= MARGIN : column + 1 + word.length() > WIDTH) {
                row.append('\n');
                column = 0;
            }
            int gap = Math.max(1, MARGIN - column);
            row.append(" ".repeat(gap)).append(word);
            column += gap + word.length();
            first = false;
        }
        return row.append('\n').toString();
    }
}
