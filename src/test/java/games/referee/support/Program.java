package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A process that a test or benchmark started, and ends. Its output goes to a file. */
public final class Program implements AutoCloseable {

    /** How a program ended, and what it printed. */
    public record Exit(int status, String output) {}

    private final Process process;
    private final Path log;

    private Program(Process process, Path log) {
        this.process = process;
        this.log = log;
    }

    public static Program start(Path directory, Map<String, String> environment, String... command) throws IOException {
        Path log = Files.createTempFile("referee", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        return new Program(builder.start(), log);
    }

    public static Exit run(Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        try (Program program = start(Path.of("."), environment, command)) {
            if (!program.process.waitFor(5, TimeUnit.MINUTES)) {
                throw new IllegalStateException(command[0] + " did not end:\n" + program.output());
            }
            return new Exit(program.process.exitValue(), program.output());
        }
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public void awaitPort(int port) throws InterruptedException {
        await("port " + port, () -> {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            } catch (IOException notYet) {
                return false;
            }
        });
    }

    public void awaitOutput(String text) throws InterruptedException {
        await("'" + text + "'", () -> output().contains(text));
    }

    public String output() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The process, and those that it has started. */
    public List<ProcessHandle> family() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
    }

    /** Sends SIGTERM. */
    public void askToStop() {
        process.toHandle().destroy();
    }

    /** The most memory that it has had resident, on Linux. */
    public double peakMegabytes() throws IOException {
        return peakMegabytesOf(process);
    }

    public static double peakMegabytesOf(Process process) throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) * 1024 / 1e6;
    }

    @Override
    public void close() {
        family().forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        log.toFile().deleteOnExit();
    }

    private void await(String what, BooleanSupplier ready) throws InterruptedException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
        // Asked first, since a process may print what is awaited and end between the two questions.
        for (boolean alive = process.isAlive(); !ready.getAsBoolean(); alive = process.isAlive()) {
            if (!alive || Instant.now().isAfter(deadline)) {
                String output = output();
                close();
                throw new IllegalStateException("Never saw " + what + ":\n" + output);
            }
            Thread.sleep(50);
        }
    }
}
