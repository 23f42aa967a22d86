package games.referee.cli;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Item;
import games.referee.api.core.Operation;
import games.referee.api.core.Summary;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The form in which many items are printed. */
sealed interface Output {

    /**
     * What one item adds.
     *
     * @param remarks for standard error
     * @param faulty whether it had an error or was left out
     */
    record Printed(String text, String remarks, boolean faulty) {}

    /** Any thread may call this. What it returns is asked when the item's turn has come. */
    Supplier<Printed> prepare(Outcome outcome);

    /** Hears in its turn of an item that is not worked on. */
    default void passOver(String file, @Nullable Record subject) {}

    /** What follows the last item. */
    default String end() {
        return "";
    }

    /** Whether what a run has printed so far is of use without the rest. */
    default boolean canBeTakenUp() {
        return true;
    }

    final class JsonLines implements Output {
        @Override
        public Supplier<Printed> prepare(Outcome outcome) {
            Printed line = new Printed(outcome.jsonWithItsPlace() + "\n", "", outcome.isFaulty());
            return () -> line;
        }
    }

    /** As a batch is answered at any door. */
    final class JsonArray implements Output {
        private boolean open;

        @Override
        public Supplier<Printed> prepare(Outcome outcome) {
            return () -> {
                String before = open ? "," : "[";
                open = true;
                return new Printed(before + outcome.json(), "", outcome.isFaulty());
            };
        }

        @Override
        public String end() {
            return open ? "]\n" : "[]\n";
        }

        @Override
        public boolean canBeTakenUp() {
            return false;
        }
    }

    /** The games that the items wrote. */
    final class OneFile implements Output {
        @Override
        public Supplier<Printed> prepare(Outcome outcome) {
            Outcome.Part part = outcome.part();
            String remarks = outcome.remarks(part == null);
            return () ->
                    part == null ? new Printed("", remarks, true) : new Printed(part.text(), remarks, part.faulty());
        }
    }

    record Table<A>(Class<A> type, Summary<A> summary) implements Output {
        static <A extends Record> Table<A> of(Operation<?, A> operation, @Nullable String player) {
            return new Table<>(
                    operation.answer().type(),
                    requireNonNull(operation.summing()).start(player));
        }

        @Override
        public Supplier<Printed> prepare(Outcome outcome) {
            Item.Reply reply = outcome.reply();
            return () -> {
                summary.count(outcome.file(), outcome.subject());
                if (reply != null) {
                    summary.add(outcome.index(), type.cast(reply.answer()));
                }
                return new Printed("", outcome.remarks(reply == null), reply == null);
            };
        }

        @Override
        public void passOver(String file, @Nullable Record subject) {
            summary.count(file, subject);
        }

        @Override
        public String end() {
            return summary.table();
        }

        @Override
        public boolean canBeTakenUp() {
            return false;
        }
    }
}
