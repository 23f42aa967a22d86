package games.referee;

import games.referee.cli.CommandLine;
import games.referee.cli.Terminal;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.List;

/** Starts Quarkus for the server and the functions, and the command line without it. */
@QuarkusMain
public final class Referee {
    private Referee() {}

    public static void main(String... arguments) {
        if (isService(arguments)) {
            Quarkus.run(arguments);
        } else {
            System.exit(CommandLine.run(List.of(arguments), Terminal.ofThisProcess()));
        }
    }

    private static boolean isService(String[] arguments) {
        boolean nativeImage = "runtime".equals(System.getProperty("org.graalvm.nativeimage.imagecode"));
        // The native image has no server, and a function is started without arguments.
        return arguments.length == 0 && (!nativeImage || System.getenv("AWS_LAMBDA_RUNTIME_API") != null);
    }
}
