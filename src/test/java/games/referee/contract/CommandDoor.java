package games.referee.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.core.Body;
import games.referee.api.core.Operation;
import games.referee.api.core.Route;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Types a request as a command: the query as flags, and the body on standard input. */
public record CommandDoor(Cli cli) implements Door {

    @Override
    public boolean carries(Request request) {
        return !request.networkOnly();
    }

    @Override
    public Reply send(Request request) {
        Route route = request.route().orElseThrow();
        Body.Kind kind = route.kindOf(new Body(request.body()));
        boolean raw = Set.of(Body.Kind.RAW, Body.Kind.STRING).contains(kind);
        boolean hasFile =
                route.operation() != null && !route.operation().fileTypes().isEmpty();
        boolean wantsFile = hasFile && (raw || request.method().equals("GET"));
        boolean writes = route.is(Operation.Trait.WRITES) && request.query().contains("to=");
        Cli.Result result =
                run(request, route.is(Operation.Trait.REPORT) || route.joins() || writes || (hasFile && !wantsFile));
        if (result.status() == 2) {
            return refusal(result, run(request, true));
        }
        assertThat(result.err().lines())
                .allMatch(line -> request.op().equals("convert")
                        && (line.contains(" is left out: ") || line.endsWith(": Replaced.")));
        if (wantsFile) {
            assertThat(result.status()).isZero();
            return Reply.of(200, Reply.UNTYPED, result.bytes());
        }
        boolean line = kind == Body.Kind.RAW && route.is(Operation.Trait.PUZZLE);
        Reply reply = Reply.of(200, line ? "text/plain" : "application/json", result.bytes());
        assertThat(result.status()).isEqualTo(!line && hasFaults(reply.json()) ? 1 : 0);
        return reply;
    }

    private static Reply refusal(Cli.Result plain, Cli.Result json) {
        assertThat(plain.out() + json.out()).isEmpty();
        JsonNode problem = Trees.parse(json.err());
        assertThat(plain.err())
                .isIn(json.err(), "referee: " + problem.get("detail").textValue() + "\n");
        return new Reply(problem.get("status").intValue(), "application/problem+json", json.err());
    }

    private static boolean hasFaults(JsonNode answer) {
        return answer.isArray()
                ? answer.valueStream().anyMatch(CommandDoor::hasFaults)
                : answer.has("error")
                        || answer.path("faultCount").asInt() > 0
                        || answer.path("doubtCount").asInt() > 0;
    }

    private Cli.Result run(Request request, boolean json) {
        List<String> words = new ArrayList<>(List.of(request.judge().functionName(), request.op(), "-"));
        for (String pair :
                request.query().isEmpty() ? new String[0] : request.query().split("&", -1)) {
            String[] parts = URLDecoder.decode(pair, UTF_8).split("=", 2);
            words.addAll(List.of("--" + parts[0].replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT), parts[1]));
        }
        if (json) {
            words.add("--json");
        }
        // What an empty body means over HTTP, the command line wants spelled out.
        return cli.run(words, new Body(request.body()).isEmpty() ? "{}".getBytes(UTF_8) : request.body());
    }
}
