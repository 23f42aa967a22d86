package games.referee.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Answer;
import games.referee.api.core.Body;
import games.referee.api.core.Call;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.Item;
import games.referee.api.core.Items;
import games.referee.api.core.JoinedFiles;
import games.referee.api.core.Limits;
import games.referee.api.core.Listener;
import games.referee.api.core.Operation;
import games.referee.api.core.Rewriter;
import games.referee.api.core.Route;
import games.referee.api.core.Selection;
import games.referee.api.core.Work;
import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.Refusal;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One operation, run on its input: each file as one request, all as one or as a {@link Series}, or line by line in a {@link Dialogue}. */
final class Command {
    private final Route route;
    private final Arguments arguments;
    private final Terminal terminal;
    private final Limits limits;
    private final Items items;
    private final Report report = new Report();

    /** Of files that are answered as one, that which a remark is about. Once all are read, a remark names its own. */
    private @Nullable Source reading;

    Command(Route route, Arguments arguments, Terminal terminal) {
        this.route = route;
        this.arguments = arguments;
        this.terminal = terminal;
        Route reach = arguments.lines() ? route.function().anyOperation() : route;
        this.limits = reach.searches() ? terminal.searchLimits() : Limits.COMMAND_LINE;
        this.items = new Items(limits, route, arguments.options());
    }

    /** Returns the exit status. A file that is refused keeps no other from being answered. */
    int run() {
        List<Source> sources = arguments.files().isEmpty()
                ? List.of(new Source(null, terminal.in(), limits))
                : arguments.files().stream()
                        .map(file -> new Source(file, terminal.in(), limits))
                        .toList();
        if (arguments.lines()) {
            return unlessRefused("", () -> converse(sources.get(0)));
        } else if (arguments.asksForASeries(route)) {
            return unlessRefused("", () -> rewrites() ? rewrite(sources) : answerMany(sources));
        } else if (route.joins() && sources.size() > 1) {
            return unlessRefused(
                    "",
                    () -> answerAsOne(
                            sources,
                            work -> JoinedFiles.answeredBy(
                                    requireNonNull(route.operation()), arguments.options(), arguments.json(), work)));
        }
        int status = CommandLine.ANSWERED;
        for (Source source : sources) {
            status = Math.max(
                    status, unlessRefused(sources.size() > 1 ? source.name() + ": " : "", () -> answer(source)));
        }
        terminal.print(report.totals());
        return status;
    }

    private int unlessRefused(String where, IntSupplier work) {
        try {
            return work.getAsInt();
        } catch (Refusal refusal) {
            Problem problem = refusal.problemAt(Door.COMMAND_LINE);
            terminal.warn((arguments.json()
                            ? JsonWriter.write(Answer.PROBLEM, problem)
                            : "referee: " + where + problem.detail())
                    + "\n");
        } catch (UsageException unreadable) {
            terminal.warn("referee: " + unreadable.getMessage() + "\n");
        }
        return CommandLine.REFUSED;
    }

    private int converse(Source input) {
        items.checkOptions();
        return new Dialogue(route, arguments, new Dispatcher(limits), terminal).run(input);
    }

    private int answer(Source source) {
        Body body = source.read();
        limits.checkBody(body.size());
        if (route.kindOf(body) == Body.Kind.BATCH && route.searches()) {
            return answerSearches(source, items.ofBatch(body));
        }
        return items.areMany(body) ? answerMany(List.of(source)) : answerOne(source, body);
    }

    private int answerOne(Source source, Body body) {
        boolean batch = route.kindOf(body) == Body.Kind.BATCH;
        Report.Voice voice = batch ? Report.Voice.NONE : voice();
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
            answer = new Dispatcher(limits).answer(call, report.listenerFor(source::lineOf, progress, voice));
        }
        if (voice != Report.Voice.REPORT) {
            terminal.print(answer);
        }
        return report.isFaulty() ? CommandLine.FAULTY : CommandLine.ANSWERED;
    }

    private boolean rewrites() {
        return arguments.writes(route) && requireNonNull(route.operation()).rewriter() != null;
    }

    /** A file that cannot be opened keeps no other from being written. Requests are answered one by one. */
    private int rewrite(List<Source> sources) {
        List<Source> opened = sources.stream().filter(this::opens).toList();
        if (opened.isEmpty()) {
            return CommandLine.REFUSED;
        }
        Rewriter.Input input = new Rewriter.Input(
                new Selection(arguments.series().games(), arguments.series().player()), opened.size() > 1);
        int status = items.holdsGames(opened.get(0).read())
                ? answerAsOne(
                        opened,
                        work -> JoinedFiles.rewrittenBy(
                                requireNonNull(route.operation()), arguments.options(), input, work))
                : answerMany(opened);
        return opened.size() < sources.size() ? CommandLine.REFUSED : status;
    }

    private boolean opens(Source source) {
        return unlessRefused(source.name() + ": ", () -> {
                    source.read();
                    return CommandLine.ANSWERED;
                })
                == CommandLine.ANSWERED;
    }

    /** An answer without one of the files would be wrong, so there is none unless all can be read. */
    private int answerAsOne(List<Source> sources, Function<Work, JoinedFiles<?>> start) {
        try (Progress progress = new Progress(terminal)) {
            progress.start();
            Listener listener = report.listenerFor(
                    remark -> reading == null
                            ? Source.lineOf(requireNonNullElse(remark.member(), "referee"), remark)
                            : reading.lineOf(remark),
                    progress,
                    voice());
            JoinedFiles<?> files = start.apply(Work.start(Door.COMMAND_LINE, limits, listener));
            int status = CommandLine.ANSWERED;
            for (Source source : sources) {
                reading = source;
                status = Math.max(status, unlessRefused(source.name() + ": ", () -> {
                    files.add(source.name(), source.read());
                    return CommandLine.ANSWERED;
                }));
            }
            reading = null;
            if (status == CommandLine.REFUSED) {
                return status;
            }
            Answer answer = files.answer();
            progress.end("");
            terminal.print(answer);
        }
        return report.isFaulty() ? CommandLine.FAULTY : CommandLine.ANSWERED;
    }

    private Report.Voice voice() {
        if (arguments.json()) {
            return Report.Voice.NONE;
        }
        return route.is(Operation.Trait.REPORT)
                ? Report.Voice.REPORT
                : route.joins() || rewrites() ? Report.Voice.ASIDE : Report.Voice.NONE;
    }

    /** Unlike a batch at other doors, they share no time, and none waits for the last before it is printed. */
    private int answerSearches(Source source, List<Item> batch) {
        Series.Reader reader = (any, each, skipped) -> batch.forEach(each);
        return new Series(List.of(source), reader, arguments.series(), new Output.JsonArray(), terminal).run(false);
    }

    private int answerMany(List<Source> sources) {
        items.checkOptions();
        Output output = arguments.summarises()
                ? Output.Table.of(
                        requireNonNull(route.operation()), arguments.series().player())
                : arguments.writes(route) ? new Output.OneFile() : new Output.JsonLines();
        Series.Reader reader = (source, each, skipped) -> items.read(source.read(), each, skipped);
        return new Series(sources, reader, arguments.series(), output, terminal).run(route.splits());
    }
}
