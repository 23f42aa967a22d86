package games.referee.gtp;

/**
 * Main time, and after it periods in each of which so many moves have to be made. With no moves to a period, the main
 * time is all there is.
 */
record TimeControl(long mainMillis, long periodMillis, int periodMoves) {
    static final TimeControl NONE = new TimeControl(0, 0, 0);

    /** A period that asks for no moves is the protocol's way to say that there is no limit. */
    boolean limits() {
        return periodMillis > 0 ? periodMoves > 0 : mainMillis > 0;
    }

    boolean hasPeriods() {
        return periodMillis > 0 && periodMoves > 0;
    }
}
