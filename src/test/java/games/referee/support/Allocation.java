package games.referee.support;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** A measure of work that, unlike time, hardly varies from run to run. */
public final class Allocation {
    private Allocation() {}

    /** In bytes, on this thread. */
    public static long of(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
