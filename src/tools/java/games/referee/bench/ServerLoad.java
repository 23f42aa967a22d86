package games.referee.bench;

import games.referee.support.Load;
import games.referee.support.PackagedServer;
import java.time.Duration;
import java.util.List;

/** Throughput and latency of {@code round} on the packaged server, alone and beside more long work than it can take. */
public final class ServerLoad {
    private static final Duration DURATION = Duration.ofSeconds(15);

    /** On two slow cores, the JVM is still compiling the server after a minute. */
    private static final int WARM_UP_RUNS = 8;

    private ServerLoad() {}

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer server = PackagedServer.start("-Xmx256m")) {
            Load.on(server, 2, 2, DURATION);
            for (int run = 1; run < WARM_UP_RUNS; run++) {
                Load.on(server, 0, 0, DURATION);
            }
            System.out.println(
                    "| Searching | Uploading | Rounds a second | Median | p99 | Searches | Audits | Busy | Peak memory |");
            System.out.println("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
            for (List<Integer> callers : List.of(List.of(0, 0), List.of(40, 0), List.of(8, 64))) {
                Load.Report report = Load.on(server, callers.get(0), callers.get(1), DURATION);
                Samples millis = new Samples();
                report.roundNanos().forEach(nanos -> millis.add(nanos / 1e6));
                System.out.printf(
                        "| %d | %d | %,d | %.1f ms | %.1f ms | %d | %d | %d | %.0f MB |%n",
                        callers.get(0),
                        callers.get(1),
                        millis.count() / DURATION.toSeconds(),
                        millis.median(),
                        millis.percentile(99),
                        report.reconstructed(),
                        report.audited(),
                        report.busy(),
                        server.program().peakMegabytes());
            }
        }
    }
}
