package games.referee.cli;

import static java.util.stream.Collectors.joining;

import games.referee.api.core.Listener;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** What the work on a command's files has found: faults as a compiler prints them, and totals over all the files. */
final class Report {
    private final Map<String, Long> totals = new LinkedHashMap<>();
    private boolean faulty;
    private int items;

    /** Where faults are printed. */
    enum Voice {
        /** They are in the answer. */
        NONE,
        /** They take the answer's place. */
        REPORT,
        /** On standard error, beside an answer that has no room for them. */
        ASIDE
    }

    /** Hears the work on one input. */
    Listener listenerFor(Function<Listener.Remark, String> lineOf, Progress progress, Voice voice) {
        int itemsBefore = items;
        return new Listener() {
            @Override
            public int itemsBefore() {
                return itemsBefore;
            }

            @Override
            public void progress(Supplier<String> status) {
                progress.follow(status);
            }

            @Override
            public void fault(Supplier<Listener.Remark> remark) {
                faulty = true;
                if (voice == Voice.REPORT) {
                    progress.print(lineOf.apply(remark.get()));
                } else if (voice == Voice.ASIDE) {
                    remark(remark);
                }
            }

            @Override
            public void note(Supplier<String> sentence) {
                if (voice == Voice.ASIDE) {
                    remark(() -> new Listener.Remark(null, null, sentence.get()));
                }
            }

            @Override
            public void remark(Supplier<Listener.Remark> remark) {
                progress.warn(lineOf.apply(remark.get()));
            }

            @Override
            public void totals(List<Listener.Count> counts) {
                items += (int) counts.get(0).number();
                if (voice == Voice.REPORT) {
                    counts.forEach(count -> totals.merge(count.noun(), count.number(), Long::sum));
                }
            }
        };
    }

    boolean isFaulty() {
        return faulty;
    }

    /** A line, or nothing if nothing was counted. */
    String totals() {
        String line = totals.entrySet().stream()
                .map(total -> total.getValue() + " " + total.getKey() + (total.getValue() == 1 ? "" : "s"))
                .collect(joining(", "));
        return line.isEmpty() ? "" : line + "\n";
    }
}
