package games.referee.bench;

import games.referee.support.Load;
import games.referee.support.PackagedServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Throughput and latency of {@code round} on the packaged server, alone and beside more long work than it can queue. */
public final class ServerLoad {
    private static final Duration DURATION = Duration.ofSeconds(20);

    private ServerLoad() {}

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer server = PackagedServer.start(Files.createTempDirectory(Path.of("target"), "server"))) {
            Load.on(server, 2, DURATION);
            System.out.println("| Long callers | Rounds a second | Median | p99 | Reconstructed | Busy |");
            System.out.println("| --- | --- | --- | --- | --- | --- |");
            for (int longCallers : List.of(0, 40)) {
                Load.Report report = Load.on(server, longCallers, DURATION);
                Samples millis = new Samples();
                report.roundNanos().forEach(nanos -> millis.add(nanos / 1e6));
                System.out.printf(
                        "| %d | %,d | %.1f ms | %.1f ms | %d | %d |%n",
                        longCallers,
                        millis.count() / DURATION.toSeconds(),
                        millis.median(),
                        millis.percentile(99),
                        report.reconstructed(),
                        report.busy());
            }
        }
    }
}
