package games.referee.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The packaged server, listening on loopback. */
public record PackagedServer(Program program, int port) implements AutoCloseable {

    public static PackagedServer start(String... jvmOptions) throws IOException, InterruptedException {
        int port = Program.freePort();
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-Dquarkus.http.port=" + port, "-jar", "target/referee-runner.jar"));
        Program program = Program.start(Path.of("."), Map.of(), command.toArray(String[]::new));
        program.awaitOutput("Installed features");
        return new PackagedServer(program, port);
    }

    /** Without the compiler for hot code, which a server that lives for seconds would spend most of its time in. */
    public static PackagedServer startBriefly(String... jvmOptions) throws IOException, InterruptedException {
        return start(Stream.concat(Stream.of("-XX:TieredStopAtLevel=1"), Stream.of(jvmOptions))
                .toArray(String[]::new));
    }

    /** On a connection of its own. */
    public RawHttp.Answer post(String path, String body) throws IOException {
        try (RawHttp caller = new RawHttp(port)) {
            return caller.post(path, body);
        }
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    @Override
    public void close() {
        program.close();
    }
}
