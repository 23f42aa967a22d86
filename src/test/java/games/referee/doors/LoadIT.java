package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Load;
import games.referee.support.PackagedServer;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadIT {

    @Test
    void roundsAreAnsweredWhileLongWorkIsQueuedOrTurnedAway(@TempDir Path folder) throws Exception {
        try (PackagedServer server =
                PackagedServer.start(folder, "-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=2")) {
            Load.Report report = Load.on(server, 10, Duration.ofSeconds(3));

            assertThat(report.roundNanos()).hasSizeGreaterThan(Load.CONNECTIONS);
            assertThat(report.reconstructed()).isGreaterThanOrEqualTo(3);
            assertThat(report.busy()).isPositive();
            assertThat(server.program().output()).doesNotContain("ERROR", "blocked");
        }
    }
}
