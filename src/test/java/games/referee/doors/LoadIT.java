package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Load;
import games.referee.support.PackagedServer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The packaged server with more callers than it can serve. */
@EnabledIfSystemProperty(named = "with", matches = ".*load.*")
class LoadIT {

    @Test
    void roundsAreAnsweredWhileLongWorkIsQueuedOrTurnedAway() throws Exception {
        try (PackagedServer server =
                PackagedServer.startBriefly("-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=2")) {
            Load.Report report = Load.on(server, 10, 0, Duration.ofSeconds(3));

            assertThat(report.roundNanos()).hasSizeGreaterThan(Load.CONNECTIONS);
            assertThat(report.reconstructed()).isGreaterThanOrEqualTo(3);
            assertThat(report.busy()).isPositive();
            assertThat(server.program().output()).doesNotContain("ERROR", "blocked");
        }
    }

    @Test
    void uploadsCannotFillTheHeap() throws Exception {
        try (PackagedServer server = PackagedServer.startBriefly("-Xmx256m", "-XX:+ExitOnOutOfMemoryError")) {
            Load.Report report = Load.on(server, 0, 64, Duration.ofSeconds(2));

            assertThat(List.of(report.audited(), report.busy())).allMatch(count -> count > 0);
            assertThat(server.post("/v1/reversi/audit", "f5" + " ".repeat(4_000_000))
                            .status())
                    .isEqualTo(200);
            assertThat(server.program().output()).doesNotContain("ERROR");
        }
    }
}
