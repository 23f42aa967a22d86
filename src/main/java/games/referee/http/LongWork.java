package games.referee.http;

import games.referee.api.core.HttpReply;
import games.referee.api.core.problem.ProblemCode;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Keeps long work off the event loop, behind a bounded queue. */
@Singleton
class LongWork {
    /** What the heaviest request needs. */
    private static final long HEAP_FOR_A_THREAD = 100L << 20;

    private final ThreadPoolExecutor workers;

    LongWork(
            @ConfigProperty(name = "referee.long-work.threads") OptionalInt threads,
            @ConfigProperty(name = "referee.long-work.queue", defaultValue = "32") int queue) {
        Runtime runtime = Runtime.getRuntime();
        int count = threads.orElse(
                (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_FOR_A_THREAD)));
        workers = new ThreadPoolExecutor(
                count,
                count,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(queue),
                task -> new Thread(task, "long-work"));
    }

    /** When the caller hangs up, the work leaves the queue, or its search stops. */
    Uni<HttpReply> submit(Supplier<HttpReply> work) {
        return Uni.createFrom().emitter(emitter -> {
            Job job = new Job(work, emitter);
            emitter.onTermination(() -> {
                if (job.cancel(true)) {
                    workers.remove(job);
                }
            });
            try {
                workers.execute(job);
            } catch (RejectedExecutionException full) {
                job.turnAway(workers.isShutdown() ? "The server is stopping" : "The queue of long work is full");
            }
        });
    }

    /** On SIGTERM. What is running is finished, and Quarkus waits for it. */
    void turnAwayTheQueue(@Observes ShutdownDelayInitiatedEvent stopping) {
        workers.shutdown();
        List<Runnable> waiting = new ArrayList<>();
        workers.getQueue().drainTo(waiting);
        waiting.forEach(job -> ((Job) job).turnAway("The server is stopping"));
    }

    @PreDestroy
    void stop() {
        workers.shutdownNow();
    }

    private static final class Job extends FutureTask<HttpReply> {
        private final UniEmitter<? super HttpReply> caller;

        Job(Supplier<HttpReply> work, UniEmitter<? super HttpReply> caller) {
            super(work::get);
            this.caller = caller;
        }

        void turnAway(String why) {
            setException(ProblemCode.BUSY.refusal(why + "; try again in a moment."));
        }

        @Override
        protected void set(HttpReply reply) {
            super.set(reply);
            caller.complete(reply);
        }

        @Override
        protected void setException(Throwable failure) {
            super.setException(failure);
            caller.fail(
                    failure instanceof OutOfMemoryError
                            ? ProblemCode.BUSY.refusal("The server is short of memory; try again in a moment.")
                            : failure);
        }
    }
}
