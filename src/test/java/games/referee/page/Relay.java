package games.referee.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** The line between the browser and a server, on loopback. It can be slow, busy or down, and notes what it carries. */
final class Relay implements AutoCloseable {
    static final int SLOW_MS = 300;

    static {
        // Otherwise each of the page's small files waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    record Call(String path, String contentType, String body) {}

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final String target;
    private final boolean uneven;
    private final List<Call> calls = new ArrayList<>();
    private final Set<Call> turnedAway = new HashSet<>();
    private volatile int latencyMs;
    private volatile Predicate<Call> lost = call -> false;
    private int busyFor;

    /** On an uneven line, every fourth call to the API is turned away at first, and every third is slow. */
    Relay(String target, boolean uneven) throws IOException {
        this.uneven = uneven;
        this.target = target;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::carry);
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Undoes what a test did to the line, and forgets its calls. */
    synchronized void reset() {
        latencyMs = 0;
        lost = call -> false;
        busyFor = 0;
        calls.clear();
        turnedAway.clear();
    }

    void delay(int millis) {
        latencyMs = millis;
    }

    void lose(String partOfThePath) {
        lost = call -> call.path().contains(partOfThePath);
    }

    synchronized void turnAwayTheNext(int count) {
        busyFor = count;
    }

    synchronized List<Call> callsTo(String partOfThePath) {
        return calls.stream()
                .filter(call -> call.path().contains(partOfThePath))
                .toList();
    }

    private void carry(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            String type = exchange.getRequestHeaders().getFirst("Content-Type");
            Call call = new Call(exchange.getRequestURI().toString(), type, new String(body, UTF_8));
            boolean fromThePage = call.path().startsWith("/v1/")
                    && !exchange.getRequestHeaders().getFirst("User-Agent").startsWith("curl");
            int refusal = note(call, fromThePage);
            boolean slow = uneven && callsTo("/v1/").size() % 3 == 0;
            Thread.sleep(!fromThePage ? 0 : slow ? SLOW_MS : latencyMs);
            if (lost.test(call)) {
                return;
            } else if (refusal != 0) {
                exchange.sendResponseHeaders(refusal, -1);
            } else {
                forward(exchange, body);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the status with which the call is turned away, or 0. */
    private synchronized int note(Call call, boolean fromThePage) {
        calls.add(call);
        boolean busy =
                fromThePage && (busyFor-- > 0 || (uneven && callsTo("/v1/").size() % 4 == 0 && turnedAway.add(call)));
        return !busy ? 0 : calls.size() % 3 == 0 ? 503 : 429;
    }

    private void forward(HttpExchange exchange, byte[] body) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
                .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
        for (String name : List.of("Content-Type", "If-None-Match")) {
            exchange.getRequestHeaders().getOrDefault(name, List.of()).forEach(value -> request.header(name, value));
        }
        HttpResponse<byte[]> response = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        for (String name : List.of(
                "Content-Type", "Cache-Control", "ETag", "Referee-Skipped-Count", "Referee-Skipped", "Referee-Notes")) {
            response.headers()
                    .firstValue(name)
                    .ifPresent(value -> exchange.getResponseHeaders().set(name, value));
        }
        exchange.sendResponseHeaders(response.statusCode(), response.body().length == 0 ? -1 : response.body().length);
        exchange.getResponseBody().write(response.body());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
