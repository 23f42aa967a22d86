package games.referee.cli;

import games.referee.api.core.Answer;
import games.referee.api.core.Body;
import games.referee.api.core.Call;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.Listener;
import games.referee.api.core.Operation;
import games.referee.api.core.Route;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.ProblemCode;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** {@code --lines}: one line out for each line in, before the next is read. */
final class Dialogue implements Listener {
    private final Route route;
    private final Arguments arguments;
    private final Dispatcher dispatcher;
    private final Terminal terminal;
    private int status = CommandLine.ANSWERED;

    Dialogue(Route route, Arguments arguments, Dispatcher dispatcher, Terminal terminal) {
        this.route = route;
        this.arguments = arguments;
        this.dispatcher = dispatcher;
        this.terminal = terminal;
    }

    /** Returns the exit status. */
    int run(Source input) {
        input.checkThatItIsNotTheOutput();
        InputLines lines = new InputLines(terminal.in());
        byte[] line = lines.next();
        if (line == null) {
            throw input.empty();
        }
        for (; line != null; line = lines.next()) {
            terminal.print(answerOrFailure(new Body(line)));
            terminal.flush();
        }
        return status;
    }

    @Override
    public void fault(Supplier<Remark> remark) {
        status = CommandLine.FAULTY;
    }

    private Answer answerOrFailure(Body line) {
        try {
            return answer(line);
        } catch (RuntimeException failure) {
            status = CommandLine.FAULTY;
            return Answer.failure(Outcome.problemOf(failure));
        }
    }

    private Answer answer(Body line) {
        dispatcher.limits().checkBody(line.size());
        if (line.isEmpty()) {
            throw ProblemCode.MISSING_FIELD.refusal("The line is empty; a request without fields is {}.");
        }
        Route meant = route.meantBy(line);
        // A file or an image would not be one line, so it comes inside JSON.
        Call.Form form = meant.is(Operation.Trait.PUZZLE) && !arguments.json() ? Call.Form.AS_SENT : Call.Form.JSON;
        return dispatcher.answer(new Call(Door.COMMAND_LINE, meant, optionsFor(meant), line, form), this);
    }

    /** A line for another operation is spared the flags that it has no field for. */
    private Map<String, String> optionsFor(Route meant) {
        Map<String, String> options = new HashMap<>(arguments.options());
        options.keySet()
                .removeIf(field -> meant.operations().stream()
                        .noneMatch(operation -> operation.request().has(field)));
        return options;
    }
}
