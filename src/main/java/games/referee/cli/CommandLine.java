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
import java.util.function.Function;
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
        if (words.isEmpty()) {
            terminal.warn(Help.ofReferee());
            return REFUSED;
        } else if (words.get(0).equals("--version")) {
            return show("referee " + VERSION + "\n", terminal);
        } else if (Arguments.asksForHelp(words.get(0))) {
            return show(Help.ofReferee(), terminal);
        }
        OperationList function = pick("function", words.get(0), List.of(Judge.values()), Judge::functionName, List.of())
                .function();
        if (words.size() == 1) {
            terminal.warn(Help.of(function));
            return REFUSED;
        } else if (Arguments.asksForHelp(words.get(1))) {
            return show(Help.of(function), terminal);
        }
        List<String> others = GtpCommand.belongsTo(function) ? List.of(GtpCommand.NAME) : List.of();
        if (others.contains(words.get(1))) {
            return GtpCommand.run(words.subList(2, words.size()), VERSION, terminal);
        }
        Route route = pick("operation", words.get(1), function.routes(), Route::name, others);
        Arguments arguments = Arguments.parse(route, words.subList(2, words.size()));
        return arguments.help() ? show(Help.of(route), terminal) : new Command(route, arguments, terminal).run();
    }

    private static <T> T pick(
            String what, String word, List<T> choices, Function<T, String> nameOf, List<String> otherNames) {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equals(word))
                .findFirst()
                .orElseThrow(() -> UsageException.unknown(
                        what,
                        word,
                        Stream.concat(choices.stream().map(nameOf), otherNames.stream())
                                .toList()));
    }

    private static int show(String text, Terminal terminal) {
        terminal.print(text);
        return ANSWERED;
    }
}
