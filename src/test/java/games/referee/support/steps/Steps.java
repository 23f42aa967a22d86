package games.referee.support.steps;

import java.util.function.Consumer;

/**
 * Measures work without a clock. A step is a method entry or a backward jump in the product, Jackson or FastCSV, or a
 * character that one of the JDK's {@link Scans} looks at for them. There is one tally, so measure one job at a time.
 */
public final class Steps {
    private static long taken;

    private final Consumer<String> job;

    /** The job is loaded anew with all that it uses, so its class and its constructor have to be public. */
    @SuppressWarnings("unchecked")
    public Steps(Class<? extends Consumer<String>> job) {
        try {
            this.job = (Consumer<String>) new CountingLoader()
                    .loadClass(job.getName())
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot make a " + job.getName(), e);
        }
    }

    /** The first run to use a class also pays for initialising it. */
    public long takenFor(String input) {
        long before = taken;
        job.accept(input);
        return taken - before;
    }

    /** For instrumented code. */
    public static void take() {
        taken++;
    }

    static void take(int steps) {
        taken += steps;
    }
}
