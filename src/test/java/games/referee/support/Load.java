package games.referee.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.contract.ReconstructCases;
import games.referee.time.Deadline;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;

/** Keeps 64 connections asking {@code round}, while others ask for more long reconstructions than can be queued. */
public final class Load {

    public static final int CONNECTIONS = 64;

    /** What came back. A lost or wrong answer is not counted: it fails the run. */
    public record Report(List<Long> roundNanos, long reconstructed, long busy) {}

    private record Response(String head, String body) {}

    private static final Map<String, String> ROUNDS =
            Map.of("Spock paper", "player2 wins\n", "steen hagedis", "speler1 wint\n", "rock rock", "draw\n");

    private final int port;
    private final Deadline end;
    private final LongAdder reconstructed = new LongAdder();
    private final LongAdder busy = new LongAdder();

    private Load(int port, Duration duration) {
        this.port = port;
        this.end = Deadline.inMillis(duration.toMillis());
    }

    public static Report on(PackagedServer server, int longCallers, Duration duration) throws Exception {
        Load load = new Load(server.port(), duration);
        List<Callable<List<Long>>> callers = new ArrayList<>(Collections.nCopies(longCallers, load::reconstruct));
        callers.addAll(Collections.nCopies(CONNECTIONS, load::playRounds));
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Long> nanos = new ArrayList<>();
            for (Future<List<Long>> caller : threads.invokeAll(callers)) {
                nanos.addAll(caller.get());
            }
            return new Report(nanos, load.reconstructed.sum(), load.busy.sum());
        } finally {
            threads.shutdownNow();
        }
    }

    private List<Long> playRounds() throws IOException {
        List<Long> nanos = new ArrayList<>();
        try (Connection connection = new Connection(port)) {
            do {
                for (Map.Entry<String, String> round : ROUNDS.entrySet()) {
                    long sent = System.nanoTime();
                    Response response = connection.post("/v1/rpsls/round", round.getKey());
                    nanos.add(System.nanoTime() - sent);
                    assertThat(response.body()).isEqualTo(round.getValue());
                }
            } while (!end.hasPassed());
        }
        return nanos;
    }

    private List<Long> reconstruct() throws IOException, InterruptedException {
        try (Connection connection = new Connection(port)) {
            do {
                Response response = connection.post("/v1/reversi/reconstruct", ReconstructCases.UNDECIDED);
                if (response.head().startsWith("HTTP/1.1 503")) {
                    assertThat(response.head()).containsIgnoringCase("Retry-After: 1");
                    assertThat(response.body()).contains("\"code\":\"busy\"");
                    busy.increment();
                    Thread.sleep(1_000);
                } else {
                    assertThat(response.body()).contains("\"reachability\":\"unknown\"");
                    reconstructed.increment();
                }
            } while (!end.hasPassed());
        }
        return List.of();
    }

    /** A bare socket, since an HTTP client would take more of the shared cores than the server does. */
    private static final class Connection implements AutoCloseable {
        private static final String LENGTH = "content-length:";

        private final Socket socket;
        private final BufferedReader in;

        Connection(int port) throws IOException {
            socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setSoTimeout(120_000);
            in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        }

        Response post(String path, String body) throws IOException {
            String request = "POST " + path + " HTTP/1.1\r\nHost: localhost\r\n" + LENGTH + body.length() + "\r\n\r\n";
            socket.getOutputStream().write((request + body).getBytes(ISO_8859_1));
            StringJoiner head = new StringJoiner("\n");
            int length = 0;
            for (String line = in.readLine();
                    !requireNonNull(line, "connection closed").isEmpty();
                    line = in.readLine()) {
                head.add(line);
                if (line.regionMatches(true, 0, LENGTH, 0, LENGTH.length())) {
                    length = Integer.parseInt(line.substring(LENGTH.length()).strip());
                }
            }
            char[] answer = new char[length];
            for (int at = 0; at < length; at++) {
                answer[at] = (char) in.read();
            }
            return new Response(head.toString(), new String(answer));
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }
}
