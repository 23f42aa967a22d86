package games.referee.cli;

/** How far a series has been read and printed, and so whether a run that is stopped leaves anything to take up. */
final class Bookmark {
    /** The next file may be a pipe that never ends. */
    private static final int PATIENCE_MILLIS = 2_000;

    private int lastChosen;
    private int lastPrinted;
    private boolean allRead;

    synchronized void chose(int index) {
        lastChosen = index;
        notifyAll();
    }

    synchronized void readAll() {
        allRead = true;
        notifyAll();
    }

    synchronized void printed(int index) {
        lastPrinted = index;
    }

    /** Zero before the first. */
    synchronized int lastPrinted() {
        return lastPrinted;
    }

    /** Where the reader is no further than the printer, this waits for it to find another item or the end. */
    @SuppressWarnings("WaitNotInLoop") // Waking too early only suggests a rest that may be empty.
    synchronized boolean leavesARest() {
        try {
            if (lastChosen == lastPrinted && !allRead) {
                wait(PATIENCE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return lastChosen > lastPrinted || !allRead;
    }
}
