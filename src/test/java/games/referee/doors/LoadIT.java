package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.contract.ReconstructCases;
import games.referee.support.Load;
import games.referee.support.PackagedServer;
import games.referee.support.RawHttp;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server with more callers than it can serve, and with callers that misbehave. */
class LoadIT {
    private static final String SEARCH = "/v1/reversi/reconstruct?budgetMs=";
    private static final String HARD = ReconstructCases.UNDECIDED;

    @Test
    void roundsAreAnsweredWhileLongWorkIsQueuedOrTurnedAway(@TempDir Path folder) throws Exception {
        try (PackagedServer server =
                PackagedServer.start(folder, "-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=2")) {
            Load.Report report = Load.on(server, 10, 0, Duration.ofSeconds(3));

            assertThat(report.roundNanos()).hasSizeGreaterThan(Load.CONNECTIONS);
            assertThat(report.reconstructed()).isGreaterThanOrEqualTo(3);
            assertThat(report.busy()).isPositive();
            assertThat(server.program().output()).doesNotContain("ERROR", "blocked");
        }
    }

    @Test
    void uploadsAndStalledCallersCannotFillTheHeap(@TempDir Path folder) throws Exception {
        try (PackagedServer server =
                PackagedServer.start(folder, "-Xmx256m", "-XX:+ExitOnOutOfMemoryError", "-Dreferee.body-timeout=10s")) {
            Load.Report report = Load.on(server, 0, 64, Duration.ofSeconds(2));
            assertThat(List.of(report.audited(), report.busy())).allMatch(count -> count > 0);

            List<RawHttp> stalled = new ArrayList<>();
            for (int caller = 0; caller < 48; caller++) {
                stalled.add(new RawHttp(server.port()).send("/v1/reversi/audit", " ".repeat(4_000_000), 4_000_001));
            }
            assertThat(post(server, "/v1/rpsls/round", "rock rock").body()).isEqualTo("draw\n");
            Set<Integer> statuses = new HashSet<>();
            for (RawHttp caller : stalled) {
                try (caller) {
                    statuses.add(caller.receive().status());
                }
            }
            assertThat(statuses).containsExactlyInAnyOrder(408, 503);
            assertThat(post(server, "/v1/reversi/audit", "f5" + " ".repeat(4_000_000))
                            .status())
                    .isEqualTo(200);
            assertThat(server.program().output()).doesNotContain("ERROR");
        }
    }

    /** The next two callers both fit only if the thread and the place were given up. */
    @Test
    void aCallerWhoHangsUpGivesUpTheThreadAndThePlaceInTheQueue(@TempDir Path folder) throws Exception {
        try (PackagedServer server =
                PackagedServer.start(folder, "-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=1")) {
            for (RawHttp caller : fillUp(server, 10_000)) {
                caller.close();
            }
            Thread.sleep(1_500);
            for (RawHttp caller : fillUp(server, 2_500)) {
                try (caller) {
                    assertThat(caller.receive().status()).isEqualTo(200);
                }
            }
            assertThat(server.program().output()).doesNotContain("ERROR");
        }
    }

    @Test
    void sigtermFinishesWhatIsRunningAndTurnsAwayWhatWaits(@TempDir Path folder) throws Exception {
        try (PackagedServer server =
                PackagedServer.start(folder, "-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=1")) {
            List<RawHttp> callers = fillUp(server, 5_000);
            server.program().askToStop();

            assertThat(List.of(callers.get(0).receive(), callers.get(1).receive()))
                    .anyMatch(answer -> answer.status() == 200 && answer.body().contains("unknown"))
                    .anyMatch(answer -> answer.status() == 503 && answer.body().contains("stopping"));
        }
    }

    /** Two callers, one being answered and one in the queue. */
    private static List<RawHttp> fillUp(PackagedServer server, int budgetMs) throws Exception {
        assertThat(post(server, SEARCH + 1, HARD).status()).isEqualTo(200);
        List<RawHttp> callers = new ArrayList<>();
        for (int caller = 0; caller < 2; caller++) {
            Thread.sleep(400);
            callers.add(new RawHttp(server.port()).send(SEARCH + budgetMs, HARD, HARD.length()));
        }
        Thread.sleep(400);
        assertThat(post(server, SEARCH + 1, HARD).status()).isEqualTo(503);
        return callers;
    }

    private static RawHttp.Answer post(PackagedServer server, String path, String body) throws IOException {
        try (RawHttp caller = new RawHttp(server.port())) {
            return caller.post(path, body);
        }
    }
}
