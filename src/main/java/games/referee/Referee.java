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
            if (isNative()) {
                Thread.setDefaultUncaughtExceptionHandler(Referee::halt);
            }
            Quarkus.run(arguments);
        } else {
            System.exit(CommandLine.run(List.of(arguments), Terminal.ofThisProcess()));
        }
    }

    /** The native image has no server, and a function is started without arguments. */
    private static boolean isService(String[] arguments) {
        return arguments.length == 0 && (!isNative() || System.getenv("AWS_LAMBDA_RUNTIME_API") != null);
    }

    private static boolean isNative() {
        return "runtime".equals(System.getProperty("org.graalvm.nativeimage.imagecode"));
    }

    /** An error such as running out of memory ends the poll loop. Lambda only starts afresh once the process is gone. */
    private static void halt(Thread thread, Throwable error) {
        try {
            System.err.println("Referee stops: " + error.getClass().getName() + " in " + thread.getName());
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
