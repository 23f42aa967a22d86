package games.referee.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The packaged server, copied to a folder of its own and listening on loopback. */
public record PackagedServer(Program program, int port) implements AutoCloseable {

    static void copyTo(Path folder) throws IOException {
        Files.copy(Path.of("target/referee-runner.jar"), folder.resolve("referee-runner.jar"));
        Path lib = Files.createDirectory(folder.resolve("lib"));
        try (Stream<Path> jars = Files.list(Path.of("target/lib"))) {
            for (Path jar : jars.toList()) {
                Files.copy(jar, lib.resolve(jar.getFileName()));
            }
        }
    }

    public static PackagedServer start(Path folder, String... jvmOptions) throws IOException, InterruptedException {
        copyTo(folder);
        int port = Program.freePort();
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-Dquarkus.http.port=" + port, "-jar", "referee-runner.jar"));
        Program program = Program.start(folder, Map.of(), command.toArray(String[]::new));
        program.awaitOutput("Installed features");
        return new PackagedServer(program, port);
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
