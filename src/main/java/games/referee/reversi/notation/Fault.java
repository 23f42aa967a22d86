package games.referee.reversi.notation;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part of a record that could not be read.
 *
 * @param wording asked only for a fault that is shown, since a file can hold millions
 */
public record Fault(Kind kind, @Nullable Integer line, Supplier<String> wording) {

    public enum Kind {
        /** A move was made here, but which is not known. The moves after it are still read. */
        MOVE,
        RESULT,
        START,
        /** The record stops before its end. */
        CUT_SHORT,
        /** Text that the format has no place for. */
        SYNTAX,
        /** Another game than Othello on 8 × 8. */
        OTHER_GAME
    }

    /** What was found, where, and what would be accepted. */
    public String detail() {
        return wording.get();
    }
}
