package games.referee.cli;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Holds Ctrl-C back until the item that is being printed is whole. */
final class Interruption implements AutoCloseable {
    /** A reader that has stopped reading must not keep the process alive. */
    private static final int PATIENCE_SECONDS = 2;

    private final Semaphore printing = new Semaphore(1, true);
    private final Thread hook;

    Interruption(Runnable farewell) {
        hook = new Thread(() -> onceTheItemIsWhole(farewell), "interruption");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The same step, which is then done wholly or not at all. */
    Runnable whole(Runnable step) {
        return () -> {
            printing.acquireUninterruptibly();
            try {
                step.run();
            } finally {
                printing.release();
            }
        };
    }

    private void onceTheItemIsWhole(Runnable farewell) {
        try {
            // Never given back, so that no other item starts.
            if (printing.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                farewell.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyStopping) {
            // The hook has the last word.
        }
    }
}
