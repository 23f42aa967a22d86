package games.referee.support;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.contract.ReconstructCases;
import games.referee.reversi.RandomGames;
import games.referee.time.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;

/** Keeps 64 connections asking {@code round}, while others ask for more searches and audits than there is room for. */
public final class Load {

    public static final int CONNECTIONS = 64;

    /** What came back. A lost or wrong answer is not counted: it fails the run. */
    public record Report(List<Long> roundNanos, long reconstructed, long audited, long busy) {}

    private static final String UPLOAD = (RandomGames.whole(1).transcript() + "\n").repeat(34_000);

    private static final Map<String, String> ROUNDS =
            Map.of("Spock paper", "player2 wins\n", "steen hagedis", "speler1 wint\n", "rock rock", "draw\n");

    private final int port;
    private final Deadline end;
    private final LongAdder reconstructed = new LongAdder();
    private final LongAdder audited = new LongAdder();
    private final LongAdder busy = new LongAdder();

    private Load(int port, Duration duration) {
        this.port = port;
        this.end = Deadline.inMillis(duration.toMillis());
    }

    public static Report on(PackagedServer server, int longCallers, int uploaders, Duration duration) throws Exception {
        Load load = new Load(server.port(), duration);
        List<Callable<List<Long>>> callers = new ArrayList<>(Collections.nCopies(longCallers, load::reconstruct));
        callers.addAll(Collections.nCopies(uploaders, load::audit));
        callers.addAll(Collections.nCopies(CONNECTIONS, load::playRounds));
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Long> nanos = new ArrayList<>();
            for (Future<List<Long>> caller : threads.invokeAll(callers)) {
                nanos.addAll(caller.get());
            }
            return new Report(nanos, load.reconstructed.sum(), load.audited.sum(), load.busy.sum());
        } finally {
            threads.shutdownNow();
        }
    }

    private List<Long> playRounds() throws IOException {
        List<Long> nanos = new ArrayList<>();
        try (RawHttp connection = new RawHttp(port)) {
            do {
                for (Map.Entry<String, String> round : ROUNDS.entrySet()) {
                    long sent = System.nanoTime();
                    RawHttp.Answer response = connection.post("/v1/rpsls/round", round.getKey());
                    nanos.add(System.nanoTime() - sent);
                    assertThat(response.body()).isEqualTo(round.getValue());
                }
            } while (!end.hasPassed());
        }
        return nanos;
    }

    private List<Long> reconstruct() throws IOException, InterruptedException {
        return keepAsking("reconstruct", ReconstructCases.UNDECIDED, "\"reachability\":\"unknown\"", reconstructed);
    }

    private List<Long> audit() throws IOException, InterruptedException {
        return keepAsking("audit", UPLOAD, "\"gameCount\":34000,\"faultCount\":0", audited);
    }

    private List<Long> keepAsking(String op, String body, String expected, LongAdder answered)
            throws IOException, InterruptedException {
        try (RawHttp connection = new RawHttp(port)) {
            do {
                RawHttp.Answer response = connection.post("/v1/reversi/" + op, body);
                if (response.status() == 503) {
                    assertThat(response.head()).containsIgnoringCase("Retry-After: 1");
                    assertThat(response.body()).contains("\"code\":\"busy\"");
                    busy.increment();
                    Thread.sleep(1_000);
                } else {
                    assertThat(response.body()).contains(expected);
                    answered.increment();
                }
            } while (!end.hasPassed());
        }
        return List.of();
    }
}
