package games.referee.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.Judge;
import games.referee.api.core.OperationList;
import games.referee.api.core.Route;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** {@code referee <function> <op> [--field value ...] [FILE]}. */
public final class CommandLine {
    static final int ANSWERED = 0;
    static final int FAULTY = 1;
    static final int REFUSED = 2;

    /** Neither an answer nor the input's fault, which the JVM's own status 1 would be taken for. */
    private static final int FAILED = 70;

    /** Encoded beforehand, since under {@code ulimit -v} there may be no memory left to do it in. */
    private static final byte[] OUT_OF_MEMORY =
            "referee: out of memory; give it the input in parts, or allow it more with -Xmx or ulimit -v.\n"
                    .getBytes(UTF_8);

    /** From the jar's manifest. A native image reads it while it is built. */
    private static final String VERSION =
            requireNonNullElse(CommandLine.class.getPackage().getImplementationVersion(), "(not packaged)");

    private CommandLine() {}

    /** Returns the exit status. */
    public static int run(List<String> words, Terminal terminal) {
        try {
            int status = carryOut(words, terminal);
            terminal.flush();
            return status;
        } catch (UsageException wrong) {
            terminal.warn("referee: " + wrong.getMessage() + "\n");
            return REFUSED;
        } catch (UncheckedIOException e) {
            String cause = String.valueOf(e.getCause());
            // A reader such as head closes the pipe once it has seen enough.
            terminal.warn(cause.contains("Broken pipe") ? "" : "referee: cannot write the answer: " + cause + "\n");
            return FAILED;
        } catch (OutOfMemoryError e) {
            terminal.warn(OUT_OF_MEMORY);
            return FAILED;
        } catch (RuntimeException bug) {
            StringWriter trace = new StringWriter();
            bug.printStackTrace(new PrintWriter(trace));
            terminal.warn("referee: this is a bug in Referee.\n" + trace);
            return FAILED;
        }
    }

    private static int carryOut(List<String> words, Terminal terminal) {
        if (words.isEmpty() || Arguments.asksForHelp(words.get(0))) {
            return show(Help.ofReferee(), terminal);
        } else if (words.get(0).equals("--version")) {
            return show("referee " + VERSION + "\n", terminal);
        } else if (words.get(0).equals(ServeCommand.NAME)) {
            return ServeCommand.run(words.subList(1, words.size()), terminal);
        }
        OperationList function = functionNamed(words.get(0));
        if (words.size() == 1) {
            terminal.warn(Help.of(function));
            return REFUSED;
        } else if (Arguments.asksForHelp(words.get(1))) {
            return show(Help.of(function), terminal);
        } else if (!commandsOf(function).contains(words.get(1))) {
            throw UsageException.unknown("operation", words.get(1), commandsOf(function));
        } else if (words.get(1).equals(GtpCommand.NAME)) {
            return GtpCommand.run(words.subList(2, words.size()), VERSION, terminal);
        }
        Route route = function.routes().stream()
                .filter(each -> each.name().equals(words.get(1)))
                .findFirst()
                .orElseThrow();
        Arguments arguments = Arguments.parse(route, words.subList(2, words.size()));
        return arguments.help() ? show(Help.of(route), terminal) : new Command(route, arguments, terminal).run();
    }

    private static OperationList functionNamed(String word) {
        return Stream.of(Judge.values())
                .filter(judge -> judge.functionName().equals(word))
                .findFirst()
                .orElseThrow(() -> noFunction(word))
                .function();
    }

    /** The word may be an operation whose function was left out. */
    private static UsageException noFunction(String word) {
        List<String> meant = Stream.of(Judge.values())
                .filter(judge -> commandsOf(judge.function()).contains(word))
                .map(judge -> judge.functionName() + " " + word)
                .toList();
        return meant.size() == 1
                ? new UsageException("There is no function '" + word + "'; did you mean " + meant.get(0) + "?")
                : UsageException.unknown(
                        "function",
                        word,
                        Stream.concat(Stream.of(Judge.values()).map(Judge::functionName), Stream.of(ServeCommand.NAME))
                                .toList());
    }

    private static List<String> commandsOf(OperationList function) {
        return List.copyOf(Help.summariesOf(function).keySet());
    }

    private static int show(String text, Terminal terminal) {
        terminal.print(text);
        return ANSWERED;
    }
}
