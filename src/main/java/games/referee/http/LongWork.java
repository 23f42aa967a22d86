package games.referee.http;

import games.referee.api.core.HttpReply;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.ProblemCode;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Keeps long work off the event loop, behind a bounded queue. */
@Singleton
class LongWork {

    private final ExecutorService workers;

    LongWork(
            @ConfigProperty(name = "referee.long-work.threads") OptionalInt threads,
            @ConfigProperty(name = "referee.long-work.queue", defaultValue = "32") int queue) {
        int count = threads.orElse(Runtime.getRuntime().availableProcessors());
        workers = new ThreadPoolExecutor(
                count,
                count,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(queue),
                task -> new Thread(task, "long-work"));
    }

    Uni<HttpReply> submit(Supplier<HttpReply> work) {
        try {
            return Uni.createFrom().completionStage(CompletableFuture.supplyAsync(work, workers));
        } catch (RejectedExecutionException full) {
            Problem busy = ProblemCode.BUSY.problem(null, "The queue of long work is full; try again in a moment.");
            return Uni.createFrom().item(HttpReply.problem(busy).withHeader("Retry-After", "1"));
        }
    }

    @PreDestroy
    void stop() {
        workers.shutdownNow();
    }
}
