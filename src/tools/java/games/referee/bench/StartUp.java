package games.referee.bench;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;

import games.referee.api.Operations;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Cold start, warm invoke and peak memory of the native package, interleaved with minimal Python and Node handlers. */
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
        String round = Operations.of(RPSLS).get(0).example();
        String turn = Operations.of(REVERSI).get(0).example();
        // A version manager's shim would count towards the peer's start-up, so each is asked where it really is.
        List<String> python =
                List.of(ask("python3", "-c", "import sys; print(sys.executable)"), "src/tools/peers/handler.py");
        List<String> node = List.of(ask("node", "-p", "process.execPath"), "src/tools/peers/handler.mjs");
        List<Contender> contenders = List.of(
                new Contender(ask("python3", "--version"), () -> new RuntimeApi(python, Map.of()), round, "fields"),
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
        System.out.printf(
                "%nImage %.1f MB, zipped %.1f MB%n",
                Files.size(NativePackage.bootstrap()) / 1e6, Files.size(NativePackage.ZIP) / 1e6);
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
