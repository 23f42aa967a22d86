package games.referee.gtp;

/**
 * One side's time.
 *
 * @param moves how many have to be made in it, or 0 if it is main time
 */
record Clock(TimeControl control, long millis, int moves) {
    /** Controllers round to seconds, and their own work counts too. */
    private static final long RESERVE_MILLIS = 1_000;

    /** With so few empty squares a move takes next to no time. */
    private static final int SOLVED_AT_ONCE = 14;

    static Clock atTheStartOf(TimeControl control) {
        return new Clock(control, control.mainMillis(), 0).afterSpending(0, 0);
    }

    Clock afterAMoveOf(long spentMillis) {
        return afterSpending(spentMillis, 1);
    }

    /** A controller may round up to a whole second, and then our own count is the better one. */
    Clock correctedTo(long reportedMillis, int reportedMoves) {
        boolean roundedUp = moves == reportedMoves && millis < reportedMillis && reportedMillis < millis + 1_000;
        return roundedUp ? this : new Clock(control, reportedMillis, reportedMoves);
    }

    /** What the next move may take. */
    long allowance(int empties) {
        if (moves > 0) {
            return shareOf(millis, Math.min(moves, movesThatTakeTime(empties)));
        }
        long ofAPeriod = control.hasPeriods() ? shareOf(control.periodMillis(), control.periodMoves()) : 0;
        return Math.max(ofAPeriod, shareOf(millis, movesThatTakeTime(empties)));
    }

    private Clock afterSpending(long spentMillis, int made) {
        long left = millis - spentMillis;
        if (!control.hasPeriods() || (moves == 0 && left > 0)) {
            return new Clock(control, Math.max(0, left), Math.max(0, moves - made));
        } else if (moves == 0) {
            return new Clock(control, control.periodMillis(), control.periodMoves()).afterSpending(-left, made);
        }
        return moves > made
                ? new Clock(control, Math.max(0, left), moves - made)
                : new Clock(control, control.periodMillis(), control.periodMoves());
    }

    /** One more than there are, so that something is always left. */
    private static int movesThatTakeTime(int empties) {
        return 2 + Math.max(0, empties - SOLVED_AT_ONCE) / 2;
    }

    private static long shareOf(long millis, int moves) {
        return (millis - Math.min(RESERVE_MILLIS, millis / 2)) / moves;
    }
}
