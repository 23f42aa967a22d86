package games.referee.reversi.record;

import org.jspecify.annotations.Nullable;

/**
 * A part of a record that could not be read.
 *
 * @param line null in a file without lines
 * @param detail what was found, where, and what would be accepted
 */
public record Flaw(Kind kind, @Nullable Integer line, String detail) {

    public enum Kind {
        /** A move was made here, but which is not known. The moves after it are still read. */
        MOVE,
        RESULT,
        /** Who won is known, but the discs say otherwise. */
        SCORE,
        START,
        /** The record stops before its end. */
        CUT_SHORT,
        /** Text that the format has no place for, or that can be read in two ways. */
        SYNTAX,
        /** Another game follows on the same line. */
        RUN_TOGETHER,
        /** Another game than Othello on 8 × 8. */
        OTHER_GAME;

        /** Whether other moves would mend it. */
        public boolean isOfTheMoves() {
            return this == MOVE || this == CUT_SHORT;
        }

        /** Whether another result would. */
        boolean isOfTheResult() {
            return this == RESULT || this == SCORE;
        }
    }
}
