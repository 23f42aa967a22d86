package games.referee.api.core;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hears what work finds while it goes on. A supplier is asked only by a door that shows such things. */
public interface Listener {
    Listener NOBODY = new Listener() {};

    /**
     * Something wrong in a file that could be read all the same.
     *
     * @param member the file within an archive, if it is one
     */
    record Remark(@Nullable String member, @Nullable Integer line, String text) {

        /** A game goes by its number in its own file. Flags take its index in the whole input, so that is given if it differs. */
        public static String nameOf(int game, int index) {
            return "game " + game + (index == game ? "" : " (index " + index + ")");
        }
    }

    /** A total that adds up over files, with its noun in the singular. */
    record Count(String noun, long number) {}

    /** How many items the files before this one had, where several are one input. */
    default int itemsBefore() {
        return 0;
    }

    /** How far the work is. Another thread may ask at any time. */
    default void progress(Supplier<String> status) {}

    default void fault(Supplier<Remark> remark) {}

    /** What somebody should know about a file that is written, although it is no fault. */
    default void remark(Supplier<Remark> remark) {}

    /** What somebody should know who sees only the file or the table that an answer goes into. */
    default void note(Supplier<String> sentence) {}

    /** What a request turned out to be about, in place of its item's subject. */
    default void read(Record subject) {}

    /** A request's part of a file, and whether a fault is left in it. */
    default void wrote(String text, boolean faulty) {}

    /** The first counts the items. */
    default void totals(List<Count> counts) {}
}
