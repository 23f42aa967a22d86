package games.referee.bench;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.NativePackage;
import games.referee.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Cold start, warm invoke and peak memory of the native package, interleaved with minimal Python and Node handlers. Its argument, if any, is the Python to use. */
public final class StartUp {
    private static final int COLD_STARTS = 60;
    private static final int WARM_PROCESSES = 7;
    private static final int WARM_CALLS = 2_000;

    private record Contender(
            String name,
            Callable<RuntimeApi> start,
            String event,
            String expected,
            Samples cold,
            Samples warm,
            Samples peak) {
        Contender(String name, Callable<RuntimeApi> start, String event, String expected) {
            this(name, start, event, expected, new Samples(), new Samples(), new Samples());
        }

        RuntimeApi.Invocation invoke(RuntimeApi runtime) throws IOException {
            RuntimeApi.Invocation invocation = runtime.invoke(event);
            if (!invocation.answer().contains(expected)) {
                throw new IllegalStateException(name + " answered " + invocation.answer());
            }
            return invocation;
        }
    }

    private StartUp() {}

    public static void main(String[] arguments) throws Exception {
        // Java's usual way first starts a helper program, whose time would be counted as every contender's.
        System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
        String round = RPSLS.function().named("round").example();
        String turn = REVERSI.function().named("turn").example();
        // A version manager's shim would count towards the peer's start-up, so each is asked where it really is.
        String python = ask(arguments.length > 0 ? arguments[0] : "python3", "-c", "import sys; print(sys.executable)");
        List<String> handler = withoutHooks(python, "src/tools/peers/handler.py");
        List<String> node = List.of(ask("node", "-p", "process.execPath"), "src/tools/peers/handler.mjs");
        List<Contender> contenders = List.of(
                new Contender(ask(python, "--version"), () -> new RuntimeApi(handler, Map.of()), round, "fields"),
                new Contender(
                        "Node " + ask("node", "--version"), () -> new RuntimeApi(node, Map.of()), round, "fields"),
                new Contender("rpsls", () -> RuntimeApi.of(RPSLS), round, "player2 wins"),
                new Contender("reversi", () -> RuntimeApi.of(REVERSI), turn, "legalMoves"));

        for (int run = 0; run < WARM_PROCESSES; run++) {
            for (Contender contender : contenders) {
                measureWarm(contender);
            }
        }
        for (int run = 0; run < COLD_STARTS; run++) {
            for (Contender contender : contenders) {
                try (RuntimeApi runtime = contender.start().call()) {
                    contender.cold().add(contender.invoke(runtime).nanosSinceStart() / 1e6);
                }
            }
        }
        report(contenders);
        compareCommands(python);
        System.out.printf(
                "%nImage %.1f MB, zipped %.1f MB%n",
                Files.size(NativePackage.bootstrap()) / 1e6, Files.size(NativePackage.ZIP) / 1e6);
    }

    /**
     * Whatever is installed on a machine may hook into Python's start, and would count against it. Node has such hooks
     * only by way of the environment, which every function starts without.
     */
    private static List<String> withoutHooks(String python, String... program) {
        return Stream.concat(Stream.of(python, "-I", "-S"), Stream.of(program)).toList();
    }

    /** The whole life of a process that reads a round from standard input, against a script that only reads it. */
    private static void compareCommands(String python) throws IOException, InterruptedException {
        Path round = Files.writeString(Path.of("target/round.txt"), "Spock\npaper\n");
        List<String> script = withoutHooks(python, "-c", "import sys; print(len(sys.stdin.read().split()))");
        List<String> referee = List.of(NativePackage.COMMAND.toString(), "rpsls", "round");
        Samples ofScript = new Samples();
        Samples ofReferee = new Samples();
        for (int run = 0; run < COLD_STARTS; run++) {
            ofScript.add(millisToPrint(script, round, "2\n"));
            ofReferee.add(millisToPrint(referee, round, "player2 wins\n"));
        }
        System.out.printf(
                "%nOne line of Python %.1f ms, referee rpsls round %.1f ms (%.2f ×)%n",
                ofScript.median(), ofReferee.median(), ofReferee.median() / ofScript.median());
    }

    private static double millisToPrint(List<String> command, Path input, String expected)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectInput(input.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        long started = System.nanoTime();
        Process process = builder.start();
        byte[] printed = process.getInputStream().readAllBytes();
        int status = process.waitFor();
        long nanos = System.nanoTime() - started;
        assertThat(status + " " + new String(printed, UTF_8)).isEqualTo("0 " + expected);
        return nanos / 1e6;
    }

    private static void measureWarm(Contender contender) throws Exception {
        try (RuntimeApi runtime = contender.start().call()) {
            for (int call = 0; call < WARM_CALLS; call++) {
                contender.warm().add(contender.invoke(runtime).nanos() / 1e6);
            }
            contender.peak().add(runtime.peakMegabytes());
        }
    }

    private static void report(List<Contender> contenders) {
        Contender python = contenders.get(0);
        System.out.println(
                "| Function | Start to first answer | Warm invoke | Peak memory |\n| --- | --- | --- | --- |");
        for (Contender each : contenders) {
            System.out.printf(
                    "| %s | %.1f ms (%.2f ×) | %.3f ms (%.2f ×) | %.0f MB |%n",
                    each.name(),
                    each.cold().median(),
                    each.cold().median() / python.cold().median(),
                    each.warm().median(),
                    each.warm().median() / python.warm().median(),
                    each.peak().median());
        }
    }

    private static String ask(String... command) throws IOException, InterruptedException {
        return Program.run(Map.of(), command).output().strip();
    }
}
