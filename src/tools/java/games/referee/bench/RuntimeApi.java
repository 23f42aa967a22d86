package games.referee.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.Judge;
import games.referee.api.core.Limits;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Plays the Lambda Runtime API on loopback for one function process, on the calling thread. */
public final class RuntimeApi implements AutoCloseable {
    /** An answer, with the time from handing over the event to receiving it, and from the start of the process. */
    public record Invocation(String answer, long nanos, long nanosSinceStart) {}

    private record Request(String line, String body) {}

    private final ServerSocket server;
    private final Process process;
    private final long started;
    private Socket socket;
    private InputStream in;
    private int requestId;
    private String headers = "\r\nLambda-Runtime-Deadline-Ms: 4102444800000";

    public RuntimeApi(List<String> command, Map<String, String> environment) throws IOException {
        server = new ServerSocket(0, 4, InetAddress.getLoopbackAddress());
        server.setSoTimeout(30_000);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().put("AWS_LAMBDA_RUNTIME_API", "127.0.0.1:" + server.getLocalPort());
        started = System.nanoTime();
        process = builder.start();
    }

    /** Starts one function of the native package as the template does. */
    public static RuntimeApi of(Judge judge) throws IOException, InterruptedException {
        return of(judge, Limits.MAX_BUDGET_MS);
    }

    public static RuntimeApi of(Judge judge, int maxBudgetMs) throws IOException, InterruptedException {
        RuntimeApi function = new RuntimeApi(
                List.of(NativePackage.bootstrap().toString()),
                Map.of(
                        "QUARKUS_FUNQY_EXPORT",
                        judge.functionName(),
                        "DISABLE_SIGNAL_HANDLERS",
                        "true",
                        "REFEREE_MAX_BUDGET_MS",
                        String.valueOf(maxBudgetMs)));
        // After five seconds it would answer on a new connection, which is seen here only once the old one has closed.
        function.addHeader("Connection: keep-alive\r\nKeep-Alive: timeout=3600");
        return function;
    }

    public Invocation invoke(String event) throws IOException {
        return invoke(event.getBytes(UTF_8));
    }

    /** Throws an {@link IllegalStateException} if the function reports that the invocation failed. */
    public Invocation invoke(byte[] body) throws IOException {
        long sent = send(body);
        Request response = receive();
        long received = System.nanoTime();
        send("202 Accepted", "{\"status\":\"OK\"}".getBytes(UTF_8));
        expect("/response", response);
        return new Invocation(response.body(), received - sent, received - started);
    }

    /** Hands over an event, and returns when that was. */
    public long send(byte[] event) throws IOException {
        expect("/next", receive());
        long sent = System.nanoTime();
        send("200 OK\r\nLambda-Runtime-Aws-Request-Id: " + ++requestId + headers, event);
        return sent;
    }

    /** For every event from now on. */
    public void addHeader(String header) {
        headers += "\r\n" + header;
    }

    public CompletableFuture<Process> onExit() {
        return process.onExit();
    }

    public double peakMegabytes() throws IOException {
        return Program.peakMegabytesOf(process);
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        server.close();
        if (socket != null) {
            socket.close();
        }
    }

    private static void expect(String path, Request request) {
        if (!request.line().contains(path)) {
            throw new IllegalStateException(request.line() + " " + request.body());
        }
    }

    private Request receive() throws IOException {
        String first = socket == null ? null : readLine();
        if (first == null) {
            socket = server.accept();
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(60_000);
            in = new BufferedInputStream(socket.getInputStream());
            return receive();
        }
        int length = 0;
        for (String header = readLine(); !"".equals(header); header = readLine()) {
            if (header == null) {
                throw new EOFException("The function stopped within " + first);
            } else if (header.regionMatches(true, 0, "Content-Length:", 0, 15)) {
                length = Integer.parseInt(header.substring(15).strip());
            }
        }
        return new Request(first, new String(in.readNBytes(length), UTF_8));
    }

    private @Nullable String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                return null;
            }
            line.append((char) c);
        }
        return line.toString().strip();
    }

    private void send(String statusAndHeaders, byte[] body) throws IOException {
        byte[] head =
                ("HTTP/1.1 " + statusAndHeaders + "\r\nContent-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8);
        socket.getOutputStream()
                .write(ByteBuffer.allocate(head.length + body.length)
                        .put(head)
                        .put(body)
                        .array());
    }
}
