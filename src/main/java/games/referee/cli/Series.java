package games.referee.cli;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Item;
import games.referee.api.core.Listener;
import games.referee.api.core.Selection;
import games.referee.api.core.SeriesFlags;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Many requests out of one or more files: numbered, chosen, worked on side by side, and printed in their order. */
final class Series {
    /** Of each file, so many skipped lines are shown. */
    private static final int SKIPPED_TO_SHOW = 10;

    /** How the requests are taken out of a file. It throws as {@link Source#read} does. */
    interface Reader {
        void read(Source source, Consumer<Item> items, Consumer<Listener.Remark> skipped);
    }

    private final List<Source> sources;
    private final Reader reader;
    private final SeriesFlags flags;
    private final Output output;
    private final Terminal terminal;
    private final Progress progress;
    private final Selection selection;
    private final Pace pace = new Pace();
    private final Bookmark bookmark = new Bookmark();
    private int status = CommandLine.ANSWERED;
    /** In the file that is being read. */
    private int passedOver;

    Series(List<Source> sources, Reader reader, SeriesFlags flags, Output output, Terminal terminal) {
        this.sources = sources;
        this.reader = reader;
        this.flags = flags;
        this.output = output;
        this.terminal = terminal;
        this.progress = new Progress(terminal);
        this.selection = new Selection(flags.games(), flags.player());
    }

    /**
     * Returns the exit status.
     *
     * @param takesGames whether the command has the flag with which to take up a run that was stopped
     */
    int run(boolean takesGames) {
        try (progress;
                Interruption interruption = new Interruption(() -> progress.end(farewell(takesGames)))) {
            progress.follow(pace::status);
            progress.start();
            progress.beside(this::count);
            InOrder.run(requireNonNullElse(flags.jobs(), Runtime.getRuntime().availableProcessors()), tasks -> {
                sources.forEach(source -> read(source, tasks, interruption));
                bookmark.readAll();
            });
            progress.print(output.end());
            selection.doubt().ifPresent(doubt -> progress.warn("referee: " + doubt + "\n"));
            selection.checkThatItChose();
        }
        return status;
    }

    private void read(Source source, Consumer<InOrder.Task> tasks, Interruption interruption) {
        // Messages wait for their turn as answers do.
        Consumer<Runnable> inTurn = step -> tasks.accept(() -> step);
        AtomicInteger skipped = new AtomicInteger();
        passedOver = 0;
        try {
            reader.read(source, item -> taskFor(source, item, interruption).ifPresent(tasks), line -> {
                if (skipped.incrementAndGet() <= SKIPPED_TO_SHOW) {
                    inTurn.accept(() -> progress.warn(source.lineOf(line)));
                }
            });
        } catch (UsageException unreadable) {
            inTurn.accept(() -> refuse(String.valueOf(unreadable.getMessage())));
        } catch (Refusal refusal) {
            inTurn.accept(() -> refuse(
                    source.name() + ": " + refusal.problemAt(Door.COMMAND_LINE).detail()));
        }
        if (passedOver > 0) {
            String games =
                    passedOver == 1 ? "1 game has no moves, and is" : passedOver + " games have no moves, and are";
            inTurn.accept(() -> progress.warn(source.name() + ": " + games + " passed over.\n"));
        }
        if (skipped.get() > SKIPPED_TO_SHOW) {
            inTurn.accept(() -> progress.warn(
                    source.name() + ": " + skipped + " lines are skipped in all; audit --json lists them.\n"));
        }
    }

    /** None for an item that is not chosen. */
    private Optional<InOrder.Task> taskFor(Source source, Item item, Interruption interruption) {
        if (!selection.takesNext(item.players())) {
            return Optional.empty();
        } else if (item.work() == null) {
            passedOver++;
            return Optional.of(
                    () -> () -> output.passOver(source.nameOf(item.place().member()), item.subject()));
        }
        int index = selection.index();
        bookmark.chose(index);
        return Optional.of(() -> {
            Supplier<Output.Printed> printed = output.prepare(Outcome.of(source, item, index));
            return interruption.whole(() -> print(printed.get(), index));
        });
    }

    private void print(Output.Printed printed, int index) {
        progress.print(printed.text());
        terminal.flush();
        progress.warn(printed.remarks());
        status = Math.max(status, printed.faulty() ? CommandLine.FAULTY : CommandLine.ANSWERED);
        bookmark.printed(index);
        pace.oneDone();
    }

    private void refuse(String cause) {
        progress.warn("referee: " + cause + "\n");
        status = CommandLine.REFUSED;
    }

    /** Reads everything once more, for the time that is left. */
    private void count() {
        Selection again = new Selection(flags.games(), flags.player());
        AtomicInteger total = new AtomicInteger();
        for (Source source : sources) {
            try {
                reader.read(
                        source,
                        item -> total.addAndGet(again.takesNext(item.players()) && item.work() != null ? 1 : 0),
                        remark -> {});
            } catch (UsageException | Refusal reportedInItsTurn) {
                // It adds no items.
            }
        }
        pace.expect(total.get());
    }

    private String farewell(boolean takesGames) {
        int last = bookmark.lastPrinted();
        boolean canBeTakenUp = takesGames && output.canBeTakenUp() && last > 0 && bookmark.leavesARest();
        String rest = canBeTakenUp ? selection.gamesAfter(last) : "";
        return "referee: stopped" + (last == 0 ? "" : " after item " + last)
                + (rest.isEmpty() ? "" : "; --games " + rest + " takes up the rest") + ".\n";
    }
}
