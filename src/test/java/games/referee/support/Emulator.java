package games.referee.support;

import games.referee.api.Judge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** One function of the native package, under AWS's runtime interface emulator on loopback. */
public record Emulator(Program program, int port) implements AutoCloseable {

    public static Emulator start(Judge judge) throws IOException, InterruptedException {
        Path bootstrap = NativePackage.bootstrap();
        int port = Program.freePort();
        Program program = Program.start(
                bootstrap.getParent(),
                Map.of(
                        "QUARKUS_FUNQY_EXPORT", judge.functionName(),
                        "DISABLE_SIGNAL_HANDLERS", "true",
                        "AWS_LAMBDA_FUNCTION_TIMEOUT", "30"),
                "aws-lambda-rie",
                "--runtime-interface-emulator-address",
                "127.0.0.1:" + port,
                "--runtime-api-address",
                "127.0.0.1:" + Program.freePort(),
                bootstrap.toString(),
                // The cap shows that each limit refuses its input before the input can fill the heap.
                "-Xmx128m");
        program.awaitPort(port);
        return new Emulator(program, port);
    }

    public String endpoint() {
        return "http://127.0.0.1:" + port;
    }

    public Lambda lambda() {
        return new Lambda(Http.JDK, endpoint() + "/2015-03-31/functions/function/invocations");
    }

    @Override
    public void close() {
        program.close();
    }
}
