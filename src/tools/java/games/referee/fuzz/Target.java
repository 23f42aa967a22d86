package games.referee.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import games.referee.api.Judge;
import games.referee.api.core.Body;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpCall;
import games.referee.api.core.HttpReply;
import games.referee.api.core.Limits;
import games.referee.contract.Case;
import games.referee.contract.Contract;
import games.referee.contract.Request;
import games.referee.lambda.Event;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Jazzer's entry point. It throws at anything but an answer or a short problem with a 4xx status. */
public final class Target {
    private static final int LONGEST_PROBLEM = 2_000;

    /** Stands for Funqy's own mapper. */
    private static final ObjectMapper FUNQY = new ObjectMapper();

    /** With the least budget, so that no search holds up the fuzzer. */
    private static final Dispatcher DISPATCHER = new Dispatcher(Limits.NETWORK.withBudgetSetting("1"));

    private static final HttpApi API = new HttpApi(Judge.routes(), DISPATCHER);

    private static Parser parser;

    private Target() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        parser = Parser.named(arguments[0]);
        Path corpus = Files.createDirectories(parser.corpus());
        for (Case each : Contract.WHOLE.cases().toList()) {
            Optional<byte[]> seed = parser.seed(each.request()).filter(bytes -> bytes.length < 4_096);
            if (seed.isPresent()) {
                Files.write(corpus.resolve("seed" + Arrays.hashCode(seed.get())), seed.get());
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        for (Request request : parser.requests(input)) {
            HttpReply reply =
                    API.reply(new HttpCall("POST", request.path(), request.query(), new Body(request.body())));
            check(
                    reply.status(),
                    reply.headers().get("Content-Type"),
                    new String(reply.body().bytes(), UTF_8));
        }
        if (parser == Parser.EVENTS && isAnswerable(input)) {
            for (Judge judge : Judge.values()) {
                JsonNode value = FUNQY.readValue(input, Event.class).answer(judge.function(), DISPATCHER);
                checkValue(new String(FUNQY.writeValueAsBytes(value), UTF_8));
            }
        }
    }

    /** By the contract, a payload that is not JSON fails its invocation, and so does an event from a queue. */
    static boolean isAnswerable(byte[] payload) {
        try {
            JsonNode tree = FUNQY.readTree(payload);
            return !tree.isMissingNode() && !(Event.of(tree) instanceof Event.Foreign);
        } catch (IOException notJson) {
            return false;
        }
    }

    /** Checks what a function returned. */
    static void checkValue(String json) {
        JsonNode value = Trees.parse(json);
        if (value.has("statusCode")) {
            check(
                    value.get("statusCode").intValue(),
                    value.at("/headers/Content-Type").asText(),
                    value.get("body").asText());
        } else if (value.has("error")) {
            check(value.at("/error/status").intValue(), "json", value.toString());
        }
    }

    private static void check(int status, String contentType, String body) {
        if (contentType.contains("json")) {
            Trees.parse(body);
        }
        if (status != 200 && (status / 100 != 4 || body.length() > LONGEST_PROBLEM)) {
            throw new AssertionError(status + " " + body);
        }
    }
}
