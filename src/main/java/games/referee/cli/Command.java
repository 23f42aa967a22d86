package games.referee.cli;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Answer;
import games.referee.api.core.Body;
import games.referee.api.core.Call;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.Limits;
import games.referee.api.core.Operation;
import games.referee.api.core.Route;
import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** One operation, run on its files. */
final class Command {
    private static final int LONGEST_FILE_NAME = 4096;

    private final Route route;
    private final Arguments arguments;
    private final Terminal terminal;
    private final Dispatcher dispatcher;
    private final Report report = new Report();
    private boolean refused;

    Command(Route route, Arguments arguments, Terminal terminal) {
        this.route = route;
        this.arguments = arguments;
        this.terminal = terminal;
        try {
            String budget = route.searches() ? terminal.settings().valueOf(Limits.BUDGET_SETTING) : null;
            this.dispatcher = new Dispatcher(Limits.COMMAND_LINE.withBudgetSetting(budget));
        } catch (IllegalArgumentException wrongSetting) {
            throw new UsageException(requireNonNull(wrongSetting.getMessage()));
        }
    }

    /** Returns the exit status. A file that is refused keeps no other from being answered. */
    int run() {
        if (arguments.files().isEmpty()) {
            answer("input", () -> new byte[0]);
        }
        for (String file : arguments.files()) {
            boolean piped = file.equals(Arguments.STANDARD_INPUT);
            answer(
                    piped ? "stdin" : Text.excerpt(file, LONGEST_FILE_NAME),
                    () -> piped ? read(terminal.in()) : read(Path.of(file)));
        }
        terminal.print(report.totals());
        return refused ? CommandLine.REFUSED : report.isFaulty() ? CommandLine.FAULTY : CommandLine.ANSWERED;
    }

    private interface Source {
        byte[] read() throws IOException;
    }

    private void answer(String name, Source source) {
        try {
            answer(name, new Body(source.read()));
        } catch (Refusal refusal) {
            Problem problem = refusal.problemAt(Door.COMMAND_LINE);
            String where = arguments.files().size() > 1 ? name + ": " : "";
            refuse(
                    arguments.json()
                            ? JsonWriter.write(Answer.PROBLEM, problem)
                            : "referee: " + where + problem.detail());
        } catch (IOException | InvalidPathException e) {
            refuse("referee: " + name + ": " + causeOf(e));
        }
    }

    private void answer(String name, Body body) {
        boolean batch = route.kindOf(body) == Body.Kind.BATCH;
        boolean reports = route.is(Operation.Trait.REPORT) && !arguments.json() && !batch;
        Call call = new Call(
                Door.COMMAND_LINE,
                route,
                arguments.options(),
                body,
                arguments.json() ? Call.Form.JSON : Call.Form.FILE);
        Answer answer;
        try (Progress progress = new Progress(terminal)) {
            if (route.is(Operation.Trait.LONG) || batch) {
                progress.start();
            }
            answer = dispatcher.answer(call, report.listenerFor(name, progress, reports));
        }
        if (!reports) {
            terminal.print(answer.bytes());
            terminal.print(answer instanceof Answer.JsonText ? "\n" : "");
        }
    }

    private void refuse(String line) {
        refused = true;
        terminal.warn(line + "\n");
    }

    private byte[] read(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            dispatcher.limits().checkBody(Files.size(file));
            return Files.readAllBytes(file);
        }
        try (InputStream pipe = Files.newInputStream(file)) {
            return read(pipe);
        }
    }

    private byte[] read(InputStream in) throws IOException {
        return in.readNBytes(dispatcher.limits().bodyBytes() + 1);
    }

    private static String causeOf(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file. The input is a file or standard input, or follows a flag; --help lists them.";
        }
        return failure instanceof AccessDeniedException
                ? "Permission denied"
                : Text.excerpt(String.valueOf(failure.getMessage()), 200);
    }
}
