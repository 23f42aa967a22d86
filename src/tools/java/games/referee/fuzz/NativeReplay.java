package games.referee.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import games.referee.bench.RuntimeApi;
import games.referee.contract.GatewayDoor;
import games.referee.contract.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Sends every input that the fuzzer kept to one process of each native function, which has to outlive them all. */
public final class NativeReplay {
    private NativeReplay() {}

    public static void main(String[] arguments) throws Exception {
        for (Judge judge : Judge.values()) {
            try (RuntimeApi function = RuntimeApi.of(judge, 1);
                    Stream<Path> corpora = Files.walk(Path.of("target/fuzz"))) {
                List<Path> inputs = corpora.filter(Files::isRegularFile).toList();
                for (Path input : inputs) {
                    replay(function, input);
                }
                System.out.printf("%s outlived %,d inputs%n", judge.functionName(), inputs.size());
            }
        }
    }

    private static void replay(RuntimeApi function, Path file) throws IOException {
        Parser parser = Parser.named(file.getParent().getFileName().toString());
        byte[] input = Files.readAllBytes(file);
        try {
            for (Request request : parser.requests(input)) {
                JsonNode event = GatewayDoor.event(request, GatewayDoor.Style.HTTP_API);
                Target.checkValue(function.invoke(event.toString()).answer());
            }
            if (parser == Parser.EVENTS) {
                Target.checkValue(function.invoke(input).answer());
            }
        } catch (IllegalStateException | AssertionError failure) {
            if (parser != Parser.EVENTS || Target.isAnswerable(input)) {
                throw new AssertionError(file.toString(), failure);
            }
        }
    }
}
