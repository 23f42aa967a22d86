package games.referee.bench;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;
import static games.referee.support.Trees.array;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.contract.GatewayDoor;
import games.referee.contract.ReconstructCases;
import games.referee.contract.Request;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.Writers;
import games.referee.support.Trees;
import java.util.LinkedHashMap;
import java.util.Map;

/** Time and peak memory of the heaviest requests that we could think of, each through the gateway to a new process. */
public final class Heaviest {
    private Heaviest() {}

    public static void main(String[] arguments) throws Exception {
        String draw = "{\"player1\":\"rock\",\"player2\":\"rock\"}";
        String game = RandomGames.whole(1).transcript();
        Map<String, Request> requests = new LinkedHashMap<>();
        requests.put("10,000 plays", Request.raw(RPSLS, "play", array("{\"player1\":\"rock\"}", 10_000)));
        requests.put(
                "A match of 115,000 draws", Request.raw(RPSLS, "match", "{\"rounds\":" + array(draw, 115_000) + "}"));
        requests.put("A million tokens", Request.raw(RPSLS, "round", "{\"input\":" + array("\"a\"", 999_000) + "}"));
        requests.put("34,000 transcripts", Request.raw(REVERSI, "audit", (game + "\n").repeat(34_000)));
        requests.put(
                "A zip of 16 MB of broken rows",
                Request.raw(
                        REVERSI,
                        "audit",
                        Writers.zip(Map.of("a.txt", "a,\"b\n".repeat(3_340_000).getBytes(UTF_8)))));
        requests.put(
                "A zip of 16 MB of the shortest captions",
                Request.raw(
                        REVERSI,
                        "audit",
                        Writers.zip(
                                Map.of("a.txt", "A 1-0 B\n".repeat(2_090_000).getBytes(UTF_8)))));
        requests.put(
                "10,000 pictures of the largest size",
                Request.raw(REVERSI, "picture", array("{}", 10_000)).withQuery("size=2048"));
        requests.put("10,000 reviews", Request.raw(REVERSI, "review", array("{\"moves\":\"" + game + "\"}", 10_000)));
        requests.put(
                "10,000 evaluations",
                Request.raw(REVERSI, "evaluate", array("{}", 10_000))
                        .withQuery("budgetMs=10000&includeAlternatives=true"));
        requests.put(
                "10,000 hopeless repairs",
                Request.raw(REVERSI, "repair", array("{\"moves\":\"f5" + "??".repeat(59) + "\"}", 10_000)));
        requests.put(
                "10,000 replays with steps",
                Request.raw(REVERSI, "replay", array("{\"moves\":\"" + game + "\"}", 10_000))
                        .withQuery("includeSteps=true"));
        requests.put(
                "10,000 hard reconstructions",
                Request.raw(REVERSI, "reconstruct", array("{\"board\":\"" + ReconstructCases.UNDECIDED + "\"}", 10_000))
                        .withQuery("budgetMs=10000"));

        System.out.println("| Function | Request | Status | Time | Peak memory |\n| --- | --- | --- | --- | --- |");
        for (Map.Entry<String, Request> each : requests.entrySet()) {
            Request request = each.getValue();
            try (RuntimeApi function = RuntimeApi.of(request.judge())) {
                RuntimeApi.Invocation call =
                        function.invoke(GatewayDoor.event(request, GatewayDoor.Style.HTTP_API_WITH_STAGE)
                                .toString());
                System.out.printf(
                        "| `%s` | %s | %s | %.2f s | %.0f MB |%n",
                        request.judge().functionName(),
                        each.getKey(),
                        Trees.parse(call.answer()).required("statusCode"),
                        call.nanos() / 1e9,
                        function.peakMegabytes());
            }
        }
    }
}
